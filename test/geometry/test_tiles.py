from hypothesis import given
from hypothesis import strategies as st

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.tiles import Tiles

BOXES = st.builds(Box, st.tuples(*[st.floats(-50, 50)] * 3), st.tuples(*[st.floats(0, 90)] * 3))


@given(st.lists(BOXES, max_size=12), BOXES)
def test_every_box_that_overlaps_is_found(boxes, query):
    tiles = Tiles()
    for key, box in enumerate(boxes):
        tiles.put(key, query)
        tiles.put(key, box)
    assert tiles.near(query) >= {key for key, box in enumerate(boxes) if box.intersection(query)}


def test_what_is_far_away_or_removed_is_not_looked_at():
    tiles = Tiles()
    for key in range(100):
        tiles.put(key, Box((10 * key, 0, 0), (1, 1, 1)))
    tiles.remove(1)
    assert tiles.near(Box((10, 0, 0), (22, 1, 1))) == {0, 2}
