"""Which scene a mapper carries on with, and what becomes of the files."""

from dataclasses import replace

import pytest

from scene_llm_ros.api import VideoFrame, load_scene, save_scene
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.live.scene_choice import SceneChoice
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.kept_files import kept_files
from support import tote

HERE, ELSEWHERE, LOWER = (0, 0, 0), (10, 0, 0), (0, 0, -0.15)


def frames(offset_m, count):
    frame = tote.frame()
    pose = pose_from(offset_m, (0, 0, 0, 1)) @ frame.map_from_camera
    return [replace(frame, map_from_camera=pose)] * count


@pytest.fixture
def path(tote_scene, tmp_path):
    (book,) = (entry for entry in tote_scene.present if entry.label == "book")
    entries = {**tote_scene.entries, book.id: replace(book, name="Anna's")}
    save_scene(replace(tote_scene, entries=entries), tmp_path / "a.scene")
    return tmp_path / "a.scene"


def run(mapper, path, shown, period_s=1):
    """One run of a mapper. Returns each file's books, the latest file first."""
    saved = [load_scene(file) for file in (path, *kept_files(path))]
    mapper.reset(saved[0])
    latest = [mapper.snapshot()]
    autosave = Autosave(path, 3600, lambda: latest[-1], is_saved=True)
    choice = SceneChoice(mapper, saved, autosave.save, autosave.supersede)
    for step, frame in enumerate(shown, 1):
        for own in choice.note_frame(
            replace(frame, stamp_ns=saved[0].stamp_ns + step * period_s * 10**9)
        ):
            mapper.update(own)
        latest.append(mapper.snapshot())
    for own in choice.note_end():
        mapper.update(own)
    mapper.finish()
    latest.append(mapper.snapshot())
    autosave.stop()
    return [
        sorted((round(e.box.center[0]), e.name) for e in scene.present if e.label == "book")
        for scene in map(load_scene, (path, *kept_files(path)))
    ]


def test_a_scene_that_fits_is_carried_on_in_its_file(mapper, path):
    assert run(mapper, path, frames(HERE, 5)) == [[(2, "Anna's")]]


def test_another_place_gets_a_scene_of_its_own_and_the_first_is_found_again(mapper, path):
    assert run(mapper, path, frames(ELSEWHERE, 2)) == [[(12, "")], [(2, "Anna's")]]
    assert run(mapper, path, frames(HERE, 12)) == [[(2, "Anna's")], [(12, "")]]


def test_what_is_seen_on_the_way_to_a_known_place_is_added_to_its_scene(mapper, path):
    drive = frames(ELSEWHERE, 11) + frames(HERE, 4)
    assert run(mapper, path, drive, period_s=5) == [[(2, "Anna's"), (12, "")]]


@pytest.mark.parametrize(("wrongly", "x_m"), [(LOWER, 2), (ELSEWHERE, 12)])
def test_what_is_seen_before_the_robot_has_localised_is_not(mapper, path, wrongly, x_m):
    shown = frames(wrongly, 11) + frames(HERE, 4)
    resumed, meanwhile = run(mapper, path, shown)
    assert resumed == [(2, "Anna's")] and (x_m, "") in meanwhile


def test_a_scene_that_is_left_before_it_is_saved_takes_no_kept_file_with_it(path):
    first = load_scene(path)
    latest = [first]
    autosave = Autosave(path, 3600, lambda: latest[-1], is_saved=True)
    autosave.supersede("resumed", {first.scene_id})
    latest.append(replace(first, scene_id="loaded"))
    autosave.stop()
    assert [load_scene(file).scene_id for file in kept_files(path)] == [first.scene_id]


def test_plain_video_starts_a_scene_at_once(mapper, path):
    mapper.reset(saved := load_scene(path))
    frame = VideoFrame(1, tote.frame().rgb)
    assert SceneChoice(mapper, [saved], print, print).note_frame(frame) == [frame]
    assert not mapper.snapshot().entries and mapper.snapshot().next_id == saved.next_id
