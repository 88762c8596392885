"""Finding a saved scene in another frame, with the real networks."""

import json
from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from scene_llm_ros.api import InputError, compare_scenes, load_scene, open_recording, save_scene
from scene_llm_ros.cli.comparing import app
from scene_llm_ros.geometry.poses import pose_from, transformed, turn_between
from scene_llm_ros.mapping.rgbd.relocalising.locating import locate
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.sim.recording import CAMERA
from support import tote
from training.data.revisits import first_visit, in_frame, other_frame, return_visit
from training.scoring.mapping import carried_on, mapped
from training.scoring.true_masks import maps_so_far

MOVE = other_frame(np.random.default_rng(0))


def later(place, move=MOVE, count=4):
    return in_frame((place((1_700_000_100 + n) * 10**9) for n in range(count)), move)


def one(scene, label):
    (entry,) = (entry for entry in scene.present if entry.label == label)
    return entry


@pytest.mark.parametrize("has_depth_views", [True, False])
def test_a_scene_is_moved_into_todays_frame_with_all_that_it_was_told(
    mapper, tote_scene, has_depth_views
):
    book, scissors = one(tote_scene, "book"), one(tote_scene, "scissors")
    mapper.reset(tote_scene if has_depth_views else replace(tote_scene, depth_views=()))
    mapper.corrections.name_object(book.id, "Anna's")
    mapper.corrections.teach(book.id, "manual")
    mapper.corrections.forget(scissors.id)
    scene = carried_on(mapper, later(tote.frame))

    assert not mapper.paused and turn_between(mapper.today_from_saved, MOVE) < 0.02
    manual = one(scene, "manual")
    assert (manual.id, manual.name) == (book.id, "Anna's") and manual.sightings > book.sightings
    truth = transformed(MOVE, tote.true_points(tote.BOOK))
    assert manual.box.center == pytest.approx(np.median(truth, axis=0), abs=0.04)
    kept = {entry.id for entry in tote_scene.present} - {scissors.id}
    assert kept <= {entry.id for entry in scene.present} and len(scene.present) <= len(kept) + 1
    assert "scissors" not in [entry.label for entry in scene.present]
    there = transformed(MOVE, np.array(scissors.box.center))
    assert scene.forgotten[0].box.center == pytest.approx(there, abs=0.02)
    for view in scene.depth_views:
        assert view.map_from_camera == pytest.approx(MOVE @ tote.frame().map_from_camera, abs=0.02)


def test_another_place_changes_nothing_and_can_become_a_scene(mapper, tote_scene):
    mapper.reset(tote_scene)
    assert carried_on(mapper, later(tote.mirrored)).entries == tote_scene.entries
    assert "paused" in mapper.paused and mapper.today_from_saved is None
    mapper.start_new_scene()
    other = mapper.snapshot()
    assert not mapper.paused and one(other, "book").id >= tote_scene.next_id
    assert not compare_scenes(tote_scene, other).is_same_place


def test_a_scene_that_was_moved_follows_a_loop_closure(mapper, tote_scene):
    mapper.reset(tote_scene)
    carried_on(mapper, (replace(f, map_from_odom=np.eye(4)) for f in later(tote.frame)))
    step = pose_from((0.2, 0, 0), (0, 0, 0, 1))
    frames = list(later(tote.frame, step @ MOVE, 8))[4:]
    scene = carried_on(mapper, (replace(f, map_from_odom=step) for f in frames))
    there = transformed(step @ MOVE, np.array(one(tote_scene, "book").box.center))
    assert one(scene, "book").box.center == pytest.approx(there, abs=0.03)
    assert one(scene, "book").box.radius < 1.2 * one(tote_scene, "book").box.radius


def test_what_a_scene_has_no_object_for_is_not_called_removed(tote_scene, tote_file, tmp_path):
    book = one(tote_scene, "book")
    entries = {key: entry for key, entry in tote_scene.entries.items() if key != book.id}
    far = moved_scene(tote_scene, pose_from((3, 0, 0), (0, 0, 0, 1))).get(book.id)
    entries[99] = replace(far, id=99)
    save_scene(moved_scene(replace(tote_scene, entries=entries), MOVE), tmp_path / "b.scene")
    result = CliRunner().invoke(app, [str(tote_file), str(tmp_path / "b.scene"), "--json"])
    report = json.loads(result.stdout)
    assert report["moved"] == report["removed"] == report["added"] == []
    assert [row["id"] for row in report["only_before"] + report["only_after"]] == [book.id, 99]
    assert np.array(report["after_from_before"]) == pytest.approx(MOVE, abs=0.01)


def test_an_object_list_cannot_be_compared(tote_scene, study_file):
    with pytest.raises(InputError, match="The second is an object list"):
        compare_scenes(tote_scene, load_scene(study_file))


def test_rearranged_groceries_are_found_and_compared_in_another_frame(mapper, data_dir):
    before = mapped(mapper, open_recording(data_dir / "tables/groceries"))
    after = mapped(mapper, in_frame(open_recording(data_dir / "tables/groceries-later"), MOVE))
    found = compare_scenes(before, after)
    assert turn_between(found.after_from_before, MOVE) < 0.03
    assert len(found.moved) >= 7 and not found.removed
    assert all(old.color == new.color for old, new in found.moved if "bowl" in old.label)


def test_a_room_with_the_same_kinds_of_thing_in_the_same_places_is_another():
    def maps(visit, seed):
        return list(maps_so_far(*visit(seed, CAMERA.strided(4))))

    # In both, a table with chairs, a TV on its stand and a bookshelf are within a hand's width.
    (*_, saved), (_, early, later, *_) = maps(first_visit, 0), maps(return_visit, 1)
    assert not any(locate(Survey(saved), Survey(own)) is not None for own in (early, later))
    own = moved_scene(maps(return_visit, 0)[-1], MOVE)
    assert locate(Survey(saved), Survey(own)) == pytest.approx(MOVE, abs=0.05)
