from itertools import combinations

import cv2
import numpy as np
from matplotlib.figure import Figure

from scene_llm_ros.api import Reasoner, Snapshot
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.view.drawing import DPI, draw_map
from scene_llm_ros.view.overlay import draw_overlay
from scene_llm_ros.view.picture import save_picture


def highlighted_pixels(scene, question, path):
    save_picture(scene, path, Reasoner().answer(scene, question))
    return (
        np.abs(cv2.imread(str(path))[..., ::-1] - np.array([255, 214, 0])).max(axis=-1) < 12
    ).sum()


def test_only_an_answer_is_lit_up(tote_scene, tmp_path):
    assert highlighted_pixels(tote_scene, "the book", tmp_path / "a.png") > 500
    assert highlighted_pixels(tote_scene, "the piano", tmp_path / "b.png") < 50


def test_labels_and_questions_stay_text(tmp_path):
    scene = snapshot_from_rows(
        [{"id": 1, "label": r"$\nosuch{$ box", "center": [0, 0, 0], "size": [1, 1, 1]}], ""
    )
    assert highlighted_pixels(scene, r"$\frac$ box", tmp_path / "a.png") > 500


def test_an_empty_scene_can_be_drawn(tmp_path):
    assert highlighted_pixels(Snapshot(), "the book", tmp_path / "a.png") == 0


def test_the_overlay_tints_a_small_mask_at_full_size():
    mask = np.zeros((10, 10), bool)
    mask[:5, 5:] = True
    tinted = draw_overlay(np.zeros((20, 20, 3), np.uint8), {3: mask}, Snapshot()).any(axis=-1)
    assert tinted[:10, 10:].all() and tinted.sum() == 100


def test_no_label_of_a_crowded_map_covers_another():
    centres = np.random.default_rng(0).random((40, 3)) * (2, 2, 0.1)
    rows = [
        {"id": n, "label": "washing machine", "center": c.tolist(), "size": [0.3] * 3}
        for n, c in enumerate(centres)
    ]
    figure = Figure(figsize=(5, 5), dpi=DPI)
    draw_map(axes := figure.subplots(), snapshot_from_rows(rows, "rows"), np.eye(3), [0, 1, 2, 3])
    figure.draw_without_rendering()
    boxes = [text.get_window_extent() for text in axes.texts]
    assert len(boxes) > 10 and {int(text.get_text().split()[0]) for text in axes.texts} >= {
        0,
        1,
        2,
        3,
    }
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
