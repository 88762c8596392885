"""Which scene a mapper carries on with, and what becomes of the files."""

from dataclasses import replace

import pytest

from scene_llm_ros.api import VideoFrame, load_scene, save_scene
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.live.scene_choice import SceneChoice
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.kept_files import kept_files, other_scenes
from support import tote

HERE, FAR = (0, 0, 0), (10, 0, 0)


def frames(offset_m, count, place=tote.frame):
    frame = place()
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
    saved = [load_scene(file) for file in (path, *other_scenes(path))]
    mapper.reset(saved[0])
    latest = [mapper.snapshot()]
    autosave = Autosave(path, 3600, lambda: latest[-1], is_saved=True)
    choice = SceneChoice(mapper, saved)
    for step, frame in enumerate(shown, 1):
        frame = replace(frame, stamp_ns=saved[0].stamp_ns + step * period_s * 10**9)
        choice.note_frame(frame)
        mapper.update(frame)
        latest.append(mapper.snapshot())
        autosave.save()
    mapper.finish()
    choice.note_end()
    latest.append(mapper.snapshot())
    autosave.stop()
    return [
        sorted((round(e.box.center[0]), e.name) for e in scene.present if e.label == "book")
        for scene in map(load_scene, (path, *kept_files(path)))
    ]


def test_a_scene_that_fits_is_carried_on_and_its_file_is_kept_as_it_was(mapper, path):
    before = path.read_bytes()
    assert run(mapper, path, frames(HERE, 5)) == [[(2, "Anna's")]] * 2
    assert kept_files(path)[0].read_bytes() == before


def test_a_scene_in_another_frame_is_moved_and_its_file_is_kept(mapper, path):
    assert run(mapper, path, frames(FAR, 3)) == [[(12, "Anna's")], [(2, "Anna's")]]
    assert other_scenes(path) == []  # so its earlier state cannot be resumed in its stead


def test_another_place_gets_a_scene_of_its_own_and_the_first_is_found_again(mapper, path):
    assert run(mapper, path, frames(FAR, 3, tote.mirrored)) == [[(12, "")], [(2, "Anna's")]]
    again = run(mapper, path, frames((5, 0, 0), 12))
    assert again[0] == [(7, "Anna's")] and [(12, "")] in again


def test_what_is_seen_on_the_way_to_a_known_place_is_added_to_its_scene(mapper, path):
    drive = frames(FAR, 11, tote.mirrored) + frames(HERE, 4)
    both, *apart = run(mapper, path, drive, period_s=5)
    assert both == [(2, "Anna's"), (12, "")] and apart == [[(12, "")], [(2, "Anna's")]]
    assert other_scenes(path) == []


def test_a_scene_that_a_user_has_loaded_is_waited_for(mapper, tote_scene):
    choice = SceneChoice(mapper)
    mapper.reset(tote_scene)
    for step in range(12):
        choice.note_frame(frame := tote.mirrored(step * 5 * 10**9))
        mapper.update(frame)
    choice.note_end()
    assert mapper.snapshot().is_sought and mapper.snapshot().entries == tote_scene.entries


def test_what_is_seen_before_the_robot_has_localised_is_not(mapper, path):
    resumed, meanwhile, _ = run(mapper, path, frames(FAR, 11, tote.mirrored) + frames(HERE, 4))
    assert resumed == [(2, "Anna's")] and (12, "") in meanwhile


def test_a_scene_that_was_moved_goes_back_when_the_robot_localises(mapper, path):
    assert run(mapper, path, frames(FAR, 3) + frames(HERE, 4))[0] == [(2, "Anna's")]


def test_a_scene_follows_a_change_of_frame_and_the_saved_one_is_still_sought(mapper, path):
    def books():
        present = mapper.snapshot().present
        return sorted((round(e.box.center[0]), e.name) for e in present if e.label == "book")

    mapper.reset(saved := load_scene(path))
    choice = SceneChoice(mapper, [saved])
    choice.change_frame(None)
    mapper.update(replace(frames(FAR, 1, tote.mirrored)[0], stamp_ns=saved.stamp_ns + 10**9))
    mapper.finish()
    choice.note_end()
    choice.change_frame(pose_from(FAR, (0, 0, 0, 1)))
    assert books() == [(22, "")]
    for step in range(2, 6):
        mapper.update(replace(tote.frame(), stamp_ns=saved.stamp_ns + step * 10**9))
    assert books()[0] == (2, "Anna's")


def test_plain_video_starts_a_scene_at_once(mapper, path):
    mapper.reset(saved := load_scene(path))
    SceneChoice(mapper, [saved]).note_frame(VideoFrame(1, tote.frame().rgb))
    assert not mapper.snapshot().entries and mapper.snapshot().next_id == saved.next_id
