import threading
import time
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Mapper, Reasoner, Status, open_recording
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.mapping.live.loop import MappingLoop
from support import repeats, tote
from training.evaluate_changes import mark_table
from training.evaluate_scene import evaluate


def map_all(mapper, frames):
    for frame in frames:
        mapper.update(frame)
    mapper.finish()
    return mapper.snapshot()


def find(scene, question):
    return scene.get(Reasoner().answer(scene, question).objects[0].id)


@pytest.mark.parametrize(
    ("question", "name"), [("the book", tote.BOOK), ("scissors", tote.SCISSORS)]
)
def test_real_objects_are_found_named_and_placed(tote_scene, question, name):
    entry, truth = find(tote_scene, question), tote.true_points(name)
    assert entry.box.center == pytest.approx(np.median(truth, axis=0), abs=0.04)
    assert (entry.voxels.distances(truth) < 0.02).mean() > 0.7
    assert (entry.embedding.shape, entry.feature_2d.shape) == ((768,), (384,))


def test_a_word_outside_the_vocabulary_is_matched_by_appearance(tote_scene):
    assert find(tote_scene, "the paperback") is find(tote_scene, "the book")
    assert Reasoner().answer(tote_scene, "the giraffe").status == Status.NOT_FOUND


def test_a_recording_maps_the_same_every_time(mapper, tote_scene, tote_recording):
    repeats.ANSWERS.clear()
    again = map_all(mapper, open_recording(tote_recording))
    assert [(e.id, e.label, e.box) for e in again.objects] == [
        (e.id, e.label, e.box) for e in tote_scene.objects
    ]


def test_a_far_origin_and_a_second_lap_change_nothing(mapper, tote_scene, tote_recording):
    far = pose_from((512_344.96, 5_412_345.6, 0), (0, 0, 0, 1))
    lap = [
        replace(f, map_from_camera=far @ f.map_from_camera) for f in open_recording(tote_recording)
    ]
    book, near = find(map_all(mapper, lap), "the book"), find(tote_scene, "the book")
    assert book.box.center - far[:3, 3] == pytest.approx(near.box.center, abs=0.005)
    assert (near.voxels.distances(book.voxels.points - far[:3, 3]) < 0.01).mean() > 0.95
    again = map_all(mapper, lap)
    assert [e.id for e in again.present if e.label == "book"] == [book.id]


def test_a_resumed_scene_keeps_its_ids_and_tracks_them(mapper, tote_scene):
    mapper.reset(tote_scene)
    book = find(tote_scene, "the book")
    assert [mapper.update(tote.frame()) for _ in range(2)] == [{}, {}] and mapper.paused
    mask, truth = mapper.update(tote.frame())[book.id], tote.true_mask(tote.BOOK)[::2, ::2]
    assert (mask & truth).sum() / (mask | truth).sum() > 0.6
    assert find(map_all(mapper, [tote.frame(10**9)]), "the book").id == book.id


def test_a_scene_from_other_encoders_answers_by_label_and_resumes(mapper, tote_scene):
    book = find(tote_scene, "the book")
    mapper.reset(tote_scene)
    mapper.corrections.teach(book.id, "manual")
    scene, other = mapper.snapshot(), np.full(4, 0.5, np.float32)
    looks = {"embedding": other, "feature_2d": other}
    foreign = replace(
        scene,
        encoders=dict.fromkeys(scene.encoders, "other@0123456789ab"),
        entries={
            key: replace(e, **looks, views=tuple(replace(v, embedding=other) for v in e.views))
            for key, e in scene.entries.items()
            if e.views
        },
        lessons=tuple(replace(lesson, **looks) for lesson in scene.lessons),
        forgotten=(replace(scene.lessons[0], **looks, id=999),),
    )
    assert Reasoner().answer(foreign, "the banana").status == Status.NOT_FOUND
    answer = Reasoner().answer(foreign, "the zorblax")
    assert answer.status == Status.FAILED and "other@0123456789ab" in answer.answer

    mapper.reset(foreign)
    assert mapper.snapshot().get(book.id).embedding @ book.embedding > 0.99
    after = map_all(mapper, [tote.frame(n * 10**9) for n in range(6)])
    assert after.encoders == scene.encoders and not mapper.paused
    assert after.get(book.id).label == "manual" and after.get(book.id).sightings > book.sightings
    assert after.lessons[0].likeness(after.get(book.id)) > 0.9


def test_frames_without_depth_are_no_keyframes(mapper):
    blind = replace(tote.frame(), depth_m=np.full((480, 640), np.nan, np.float32))
    assert not map_all(mapper, [blind]).started


def test_a_live_mapper_keeps_only_the_newest_frame_and_still_maps():
    seen, entered, release, idle = [], threading.Event(), threading.Event(), threading.Event()

    def on_tracked(frame, masks):
        seen.append(frame.stamp_ns)
        entered.set()
        release.wait()

    loop = MappingLoop(Mapper(live=True), on_tracked, lambda stamp: idle.set())
    loop.offer(tote.frame(0))
    assert entered.wait(120)
    for step in range(1, 50):
        loop.offer(tote.frame(step * 10**8))
    release.set()
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline and not (idle.is_set() and loop.snapshot.objects):
        time.sleep(0.1)
    loop.stop()
    assert idle.is_set()
    assert seen == [0, 49 * 10**8]
    assert find(loop.snapshot, "the book").sightings <= 2


def test_what_a_live_camera_passed_while_the_networks_were_busy_is_mapped_later():
    mapper = Mapper(live=True)
    for step in range(3):
        pose = pose_from((3 * step, 0, 0), (0, 0, 0, 1)) @ tote.frame().map_from_camera
        mapper.update(replace(tote.frame((step + 1) * 10**9), map_from_camera=pose))
    assert mapper.snapshot().waiting_views > 1 and mapper.lag[0] >= 1
    mapper.finish()
    books = [entry for entry in mapper.snapshot().present if entry.label == "book"]
    assert sorted(round(entry.box.center[0]) for entry in books) == [2, 5, 8]
    assert (mapper.snapshot().waiting_views, mapper.lag) == (0, (0, 0))


def test_a_question_has_the_present_view_looked_at_once(mapper):
    map_all(mapper, [tote.frame(n * 10**9) for n in range(1, 8)])
    before = mapper.keyframes
    for nouns in (["piano"], ["piano"], ["banana"]):
        mapper.look_for(nouns)
        mapper.finish()
    assert mapper.keyframes == before + 2
    assert Reasoner().answer(mapper.snapshot(), "is there a piano?").short_answer == "no"


def test_the_present_view_goes_before_the_work_in_hand_and_that_is_not_lost():
    mapper, poses = Mapper(live=True), [pose_from((3 * n, 0, 0), (0, 0, 0, 1)) for n in range(3)]
    for step, pose in enumerate(poses, 1):
        frame = tote.frame(step * 10**9)
        mapper.update(replace(frame, map_from_camera=pose @ frame.map_from_camera))

    def books():
        return sorted(
            round(e.box.center[0]) for e in mapper.snapshot().present if e.label == "book"
        )

    has_looked = mapper.look_for(["book"])
    while not has_looked():
        time.sleep(0.01)
        mapper.poll()
    assert (books(), mapper.keyframes) == ([8], 1)
    mapper.finish()
    assert (books(), mapper.failures) == ([2, 5, 8], 0)


def test_rearranged_groceries_keep_their_ids(mapper, data_dir):
    mark_table(marks := defaultdict(list), mapper, data_dir / "tables/groceries-moved")
    assert sum(marks["moved, and kept its ID"]) >= 8


def test_the_kitchen_is_mapped_well_enough_to_ask_about(mapper, data_dir):
    folder = data_dir / "scenes/kitchen"
    scene = map_all(mapper, open_recording(folder))
    report = evaluate(scene, folder)
    assert report["recall"] >= 0.7 and report["size"] <= 2.5 and report["questions"] >= 0.65
    assert find(scene, "the game controller").box.center == pytest.approx(
        (1.21, 1.1, 0.78), abs=0.06
    )


def test_groceries_under_blue_light_have_their_colours_and_are_found_by_look(mapper, data_dir):
    scene = map_all(mapper, open_recording(data_dir / "tables/groceries"))
    assert find(scene, "the drill").color == "orange"
    for question, color, point in (
        ("the white bowl", "white", (0.38, -0.13, 0.76)),
        ("the green bowl", "green", (0.37, 0.11, 0.76)),
        ("the mustard", "yellow", (0.82, 0.06, 0.85)),
        ("the can of tomato soup", "red", (0.35, -0.24, 0.82)),
    ):
        entry = find(scene, question)
        assert entry.box.center == pytest.approx(point, abs=0.06) and color in entry.color_shares


def test_a_cabinet_seen_from_all_round_is_one_piece(mapper, data_dir):
    folder = data_dir / "scenes/cabinet"
    report = evaluate(map_all(mapper, open_recording(folder)), folder)
    assert (report["recall"], report["copies"]) == (1, 1)
