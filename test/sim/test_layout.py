import math
from itertools import combinations

import numpy as np
import pytest

from scene_llm_ros.api import InputError
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.truth import question_rows
from scene_llm_ros.sim.walk import walk
from scene_llm_ros.vocabulary.things import load_vocabulary


@pytest.fixture(params=range(12))
def flat(request):
    return make_flat(request.param, 1 + request.param % 6)


def test_a_seed_gives_one_flat_and_another_seed_another():
    assert make_flat(5, 3) == make_flat(5, 3) != make_flat(6, 3)
    with pytest.raises(InputError, match="1 to 20 rooms"):
        make_flat(0, 0)


def test_every_model_has_a_known_label_and_a_real_size():
    for piece in (piece for pieces in catalogue().values() for piece in pieces):
        assert 1 / 4 < max(piece.size) / load_vocabulary().things[piece.label].size_m < 3, piece.id


def test_everything_stands_in_a_room_on_the_floor_or_its_support(flat):
    for item in flat.items:
        assert any(
            room.inside.holds(item.footprint) for room in flat.rooms if room.kind == item.room
        )
        if item.support:
            support = flat.items[item.support - 1]
            assert item.box.low[2] == pytest.approx(support.box.high[2])
            assert support.footprint.overlaps(item.footprint)
        elif item.label == "picture":
            assert item.box.low[2] > 1
            assert not any(room.inside.holds(item.footprint.grown(0.03)) for room in flat.rooms)
        else:
            assert item.box.low[2] == pytest.approx(0)


def test_nothing_runs_through_anything_else_but_a_chair_under_its_table(flat):
    for first, second in combinations(flat.items, 2):
        if {first.label, second.label} & {"chair", "office chair"} and first.room == second.room:
            continue
        assert first.box.intersection(second.box) < 1e-6, (first.label, second.label)


def test_chairs_face_their_table_and_the_tv_faces_the_sofa():
    def faces(item, other):
        front = math.sin(item.yaw), -math.cos(item.yaw)
        offset = np.subtract(other.position, item.position)[:2]
        return offset @ front / np.linalg.norm(offset) > 0.6

    for seed in range(30):
        flat = make_flat(seed)
        named = {item.label: item for item in flat.items}
        assert all(faces(item, named["table"]) for item in flat.items if item.label == "chair")
        assert faces(named["tv"], named["sofa"]) and faces(named["sofa"], named["tv"])
        assert len(question_rows(flat)) == 6


def test_the_walk_enters_every_room_in_small_steps_and_hits_nothing(flat):
    eyes = np.array([pose[:2, 3] for pose in walk(flat)])

    def visits(rect):
        return ((eyes >= rect[:2]) & (eyes <= rect[2:])).all(axis=1)

    assert all(visits(room.inside).any() for room in flat.rooms)
    floors = [room.inside for room in flat.rooms] + list(flat.doorways)
    assert np.any([visits(rect) for rect in floors], axis=0).all()
    assert not any(visits(item.footprint.grown(0.15)).any() for item in flat.items)
    assert np.linalg.norm(np.diff(eyes, axis=0), axis=1).max() < 0.31
