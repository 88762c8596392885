"""Real networks on real pictures, from a file to what a user gets."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest
from pycocotools.coco import COCO

from scene_llm_ros.api import (
    InputError,
    ObjectSummary,
    SceneFileError,
    VideoFrame,
    load_scene,
    open_recording,
    save_scene,
)
from scene_llm_ros.geometry.images import from_jpeg, mask_iou
from scene_llm_ros.runtime.parity import sample_pictures
from scene_llm_ros.sensors.video_frame import Photo
from scene_llm_ros.view.export import save_masks
from scene_llm_ros.view.footage import best_picture, save_footage
from support import tote
from support.clips import DESK, SECOND, rectangle, write_video


def test_a_bottle_that_leaves_and_comes_back_keeps_its_id(mapper, data_dir, shared_reasoner):
    for index, frame in enumerate(open_recording(data_dir / "videos/bottles.mp4")):
        if frame.stamp_ns > 14 * SECOND:
            break
        if frame.stamp_ns > 5 * SECOND and index % 3 == 0:
            mapper.update(frame)
    mapper.finish()
    scene = mapper.snapshot()
    assert shared_reasoner.answer(scene, "how many bottles are there?").short_answer == "3"
    (left,) = shared_reasoner.answer(scene, "the leftmost bottle").objects
    (_, taken), (returned, _) = left.spans
    assert 6.5 < taken / SECOND < 8.5 and 10.5 < returned / SECOND < 12.5
    *_, (_, masks) = scene.masks()
    assert np.nonzero(masks[left.id])[1].mean() < 160 and len(masks) == 3


@pytest.mark.parametrize("kind", [VideoFrame, Photo])
def test_one_picture_is_a_scene_that_stores_no_picture_of_its_person(mapper, kind):
    rgb = tote.data()["rgb"].copy()
    rgb[:240, :200] = cv2.resize(sample_pictures()[1], (200, 240), interpolation=cv2.INTER_AREA)
    face = rgb[40:130, 65:140]
    mapper.update(kind(0, rgb))
    mapper.finish()
    scene = mapper.snapshot()
    ((_, masks),) = scene.masks()
    book = tote.true_mask(tote.BOOK)
    assert max(mask_iou(mask, book) for mask in masks.values()) > 0.5
    assert not any(mask[40:130, 65:140].any() for mask in masks.values())
    (still,) = map(from_jpeg, scene.footage.pictures.values())
    assert face.std() > 30 and still[40:130, 65:140].std() < 2


def test_a_scene_is_of_video_or_of_depth_and_never_of_both(mapper, tote_scene):
    mapper.reset(tote_scene)
    assert mapper.update(VideoFrame(0, tote.data()["rgb"])) == {}
    assert "both plain video and depth" in mapper.paused
    assert mapper.snapshot().entries == tote_scene.entries


def test_a_scene_with_depth_has_no_still_to_show_an_answer_on(tote_scene):
    assert best_picture(tote_scene, [tote_scene.objects[0].id]) is None


def test_masks_and_times_outlast_the_scene_file(tmp_path):
    save_scene(DESK, tmp_path / "desk.scene")
    scene = load_scene(tmp_path / "desk.scene")
    assert scene.is_video and scene.get(1).spans == ((0, 2 * SECOND), (65 * SECOND, 66 * SECOND))
    assert (scene.get(1).color, scene.get(1).has_geometry) == ("red", False)
    assert (scene.get(7).video_masks[0].mask == rectangle(100, 100, 180, 220)).all()
    shown = {stamp // SECOND: sorted(masks) for stamp, masks in scene.masks({1, 7})}
    assert shown == {0: [1], 1: [1], 2: [1], 30: [7], 65: [1], 66: [1]}
    with closing(sqlite3.connect(tmp_path / "desk.scene")) as database, database:
        database.execute("UPDATE frames SET png = zeroblob(9) WHERE stamp_ns = 0")
    with pytest.raises(SceneFileError, match="is damaged"):
        load_scene(tmp_path / "desk.scene")


def test_masks_are_written_as_coco_reads_them(tmp_path):
    save_masks(DESK, [ObjectSummary.of(DESK.get(7))], tmp_path / "chair.json")
    coco = COCO(tmp_path / "chair.json")
    (found,) = coco.anns.values()
    truth = np.kron(rectangle(100, 100, 180, 220), np.ones((2, 2), bool))
    assert mask_iou(coco.annToMask(found) > 0, truth) > 0.99
    assert (found["object_id"], found["bbox"]) == (7, [200, 200, 160, 240])
    assert (coco.imgs[found["image_id"]]["time"], coco.cats[found["category_id"]]["name"]) == (
        30,
        "chair",
    )
    assert len(json.loads((tmp_path / "chair.json").read_text())["images"]) == 6


def test_the_overlay_video_lights_the_answer_at_the_videos_own_times(tmp_path):
    times_ms = [0, 1000, 2000, 30_000, 65_000, 66_000]
    source = write_video(tmp_path / "in.mp4", [np.zeros((480, 640, 3), np.uint8)] * 6, times_ms)
    scene = replace(DESK, footage=replace(DESK.footage, source=str(source)))
    save_footage(scene, tmp_path / "out.mp4", [7], None)
    frames = list(open_recording(tmp_path / "out.mp4"))
    assert [frame.stamp_ns // 10**6 for frame in frames] == times_ms
    assert frames[3].rgb[400, 300] == pytest.approx((140, 118, 0), abs=12)
    assert frames[4].rgb[400, 300] == pytest.approx((0, 0, 0), abs=12)

    cv2.imwrite(str(tmp_path / "other.png"), np.zeros((48, 64, 3), np.uint8))
    for name, other, cause in [
        ("in.mp4", None, "is the video that was mapped"),
        ("out.mp4", str(tmp_path / "gone.mp4"), "--video"),
        ("out.mp4", str(tmp_path / "other.png"), "is not the video"),
        ("out.gif", None, "must end in"),
    ]:
        with pytest.raises(InputError, match=cause):
            save_footage(scene, tmp_path / name, [], other)
    assert len(list(open_recording(source))) == len(list(open_recording(tmp_path / "out.mp4"))) == 6
