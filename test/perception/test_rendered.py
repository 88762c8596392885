from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.memory.objects import UNNAMED
from scene_llm_ros.perception import rendered
from scene_llm_ros.perception.detector import Detection
from scene_llm_ros.perception.open_detector import OpenDetections
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.vocabulary.things import load_vocabulary
from support import tote
from support.room import FLOOR, render

BOX = np.array([0.1, 0.1, 0.5, 0.5])


def voting(label):
    return OpenDetections(BOX[None], np.array([[0.1]]), [label], np.array([False]))


def test_detr_counts_only_where_the_open_detector_agrees():
    boxes = [Detection(BOX, label, 0.95) for label in ("sandwich", "couch")]
    kept = rendered.seconded(boxes, voting("sofa"), load_vocabulary())
    assert [detection.label for detection in kept] == ["couch"]


def test_a_mask_far_too_large_for_its_label_needs_a_shape():
    table = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
    frame, masks = render(table, (0, -1.8, 1.5), (0, 0, 0.7))
    frame = replace(frame, shapes=masks["table"].astype(int))
    mug, right = (Proposal(masks["table"], 0.9, None, {label: 0.1}) for label in ("mug", "table"))
    cases = mug, right, replace(mug, shape_iou=0.8)
    assert [rendered.is_plausible(p, frame, load_vocabulary()) for p in cases] == [
        False,
        True,
        True,
    ]


def test_a_small_thing_made_of_three_shapes_is_a_heap():
    things = {f"box{n}": ((0.08 * n, 0, 0), (0.06, 0.06, 0.1)) for n in range(3)}
    frame, masks = render(things | {"floor": FLOOR}, (0.1, -0.6, 0.5), (0.1, 0, 0))
    apart = sum(number * masks[name] for number, name in enumerate(things, 1))
    toy = Proposal(apart > 0, 0.9, None, {"toy": 0.5})
    assert not rendered.is_plausible(toy, replace(frame, shapes=apart), load_vocabulary())
    assert rendered.is_plausible(toy, replace(frame, shapes=apart.clip(0, 1)), load_vocabulary())


def test_a_shape_becomes_a_mask_only_if_the_segmenter_agrees(mapper):
    book = tote.true_mask(tote.BOOK)
    shapes = book.astype(int)
    shapes[20:28, 20:620] = shapes[20:460, 20:28] = 2  # a corner that outlines nothing
    image = mapper._networks.perceiver.segmenter.encode(tote.frame().rgb, book.shape)
    (added,) = rendered.with_shapes([], shapes, image, voting("book"))
    assert mask_iou(added.mask, book) > 0.7 and added.votes[UNNAMED] > 0.1
    detected = Proposal(book, 0.9, "book")
    (supported,) = rendered.with_shapes([detected], shapes, image, voting("book"))
    assert supported.detector_label == "book" and supported.strength > detected.strength
    assert UNNAMED not in detected.votes
