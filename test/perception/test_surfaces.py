import numpy as np
import pytest

from scene_llm_ros.api import Snapshot
from scene_llm_ros.mapping.rgbd.landmarks import Landmarks
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.filtering import exclusive, is_building
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.perception.surfaces import find_surfaces, on_tops
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, WALL, render

ROOM = {
    "floor": FLOOR,
    "wall": WALL,
    "poster": ((-0.3, 2.99, 1.0), (0.6, 0.01, 0.6)),
    "cabinet": ((0.7, 2.3, 0), (1.2, 0.7, 0.9)),
}
EYE, AHEAD = (0, -0.5, 1.4), (0, 3, 0.7)


def kept(proposals, frame):
    surfaces, words = find_surfaces(frame, None), load_vocabulary()
    things = [own for own in proposals if not is_building(own, frame, surfaces, words)]
    return exclusive(things, frame, surfaces, words)[0]


@pytest.mark.parametrize("height_m", [0.0, -1.4])
def test_the_floor_is_found_wherever_the_maps_origin_is(height_m):
    lift = np.array([0, 0, height_m])
    room = {name: (low + lift, size) for name, (low, size) in ROOM.items()}
    frame, masks = render(room, EYE + lift, AHEAD + lift)
    surfaces = find_surfaces(frame, None)
    assert surfaces.floor_height_m == pytest.approx(height_m, abs=0.01)
    assert surfaces.floor[masks["floor"]].all()


def test_a_mug_stands_on_its_table_even_where_the_floor_shows_behind_it():
    table, mug = ((-2.2, -0.5, 0.7), (1, 1, 0.05)), ((-1.7, 0, 0.75), (0.12, 0.12, 0.14))
    frame, masks = render({"floor": FLOOR, "table": table, "mug": mug}, (0, 0, 1.5), (-1.5, 0, 0.3))
    assert on_tops(frame)[masks["mug"]].mean() > 0.5


def test_a_table_top_that_fills_the_view_is_not_the_floor():
    frame, _ = render({"table": ((-1, -1, 0.7), (2, 2, 0.05))}, (0, -0.2, 1.4), (0, 0, 0.7))
    assert find_surfaces(frame, None).floor_height_m is None


def test_a_wall_is_found_and_a_cabinets_front_is_not_one():
    frame, masks = render(ROOM, EYE, AHEAD)
    (wall,) = find_surfaces(frame, None).walls
    assert wall[masks["wall"]].mean() > 0.9
    assert wall[masks["cabinet"]].mean() < 0.05


def test_bare_wall_and_floor_are_dropped_but_a_poster_is_kept():
    frame, masks = render(ROOM, EYE, AHEAD)
    frame.rgb[masks["poster"]] = (200, 40, 40)
    proposals = [Proposal(mask, 0.9, name) for name, mask in masks.items()]
    assert {proposal.detector_label for proposal in kept(proposals, frame)} == {"poster", "cabinet"}


def test_a_book_may_lie_in_the_floor_but_the_whole_floor_is_no_book():
    frame, masks = render(ROOM, EYE, AHEAD)
    book = masks["floor"] & (np.abs(frame.points[..., :2] - (0, 2)) < 0.15).all(axis=2)
    proposals = [Proposal(mask, 0.9, "book") for mask in (book, masks["floor"])]
    (only,) = kept(proposals, frame)
    assert np.array_equal(only.mask, book)


def test_one_mask_over_two_walls_is_dropped():
    room = {"floor": FLOOR, "wall": WALL, "side": ((2, -3, 0), (0.1, 6, 2.6))}
    frame, masks = render(room, (0, 0.5, 1.4), (2, 3, 1.1))
    corner = Proposal(masks["wall"] | masks["side"], 0.9)
    assert kept([corner], frame) == []


def test_walking_along_a_wall_leaves_one_floor_and_one_wall():
    memory = SceneMemory(Snapshot())
    landmarks = Landmarks(memory)
    for x in (-3, -1.5, 0):
        landmarks.update(render(ROOM, (x, -0.5, 1.4), (x, 3, 0.7))[0])
    floor, wall = memory.snapshot().landmarks
    assert (floor.label, wall.label, memory.snapshot().objects) == ("floor", "wall", ())
    assert wall.box.center[1] == pytest.approx(3, abs=0.05)
    assert wall.box.size[0] > 6


def test_a_floor_that_furniture_mostly_hides_is_found_at_any_height():
    room = {"floor": ((-1, -1, 0.2), (2, 2, 0.1)), "table": ((-0.7, -0.7, 0.7), (1.4, 1.4, 0.05))}
    frame, _ = render(room, (0, -0.1, 3), (0, 0, 0.7))
    assert find_surfaces(frame, None).floor_height_m == pytest.approx(0.3, abs=0.01)


@pytest.mark.parametrize(
    ("label", "face", "fate"),
    [("magazine", "top", "whole"), ("sign", "front", "detail"), ("drawer", "front", "part")],
)
def test_a_mask_inside_another_is_a_thing_on_it_a_detail_of_it_or_a_part(label, face, fate):
    frame, masks = render(ROOM, (1.3, 1.0, 1.7), (1.3, 2.5, 0.7))
    middle = {"top": (1.3, 2.65, 0.9), "front": (1.3, 2.3, 0.5)}[face]
    inner = masks["cabinet"] & (np.abs(frame.points - middle) < 0.15).all(axis=2)
    found = [
        Proposal(masks["cabinet"], 0.9, None, {"cabinet": 0.5}),
        Proposal(inner, 0.9, None, {label: 0.2}),
    ]
    wholes, parts = exclusive(found, frame, find_surfaces(frame, None), load_vocabulary())
    assert (len(wholes), len(parts)) == {"whole": (2, 0), "detail": (1, 0), "part": (1, 1)}[fate]
    assert wholes[-1].mask[inner].any() == (fate != "whole")
