"""What an object is called, with real label embeddings, on a table whose masks are exact."""

from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import ModelSettings, SceneObject, Snapshot
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.mapping.naming import Namer
from scene_llm_ros.mapping.rgbd.landmarks import Landmarks
from scene_llm_ros.mapping.rgbd.reidentification import MAX_MISSING, Reidentifier
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.tracking.tracker import Tracker
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, observe, render

BARE = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
LAID = BARE | {"thing": ((0, 0, 0.75), (0.1, 0.1, 0.16))}
VIEW = (0, -1.6, 1.5), (0, 0, 0.6)


@pytest.fixture(scope="module")
def named():
    """Names a box of the room, as if its picture suited each of some labels equally."""
    encoder = TextEncoder(Runtime(ModelSettings()), ModelSettings().image_text_encoder)
    namer, (frame, masks) = Namer(encoder, load_vocabulary()), render(LAID, *VIEW)
    landmarks = Landmarks(SceneMemory(Snapshot()))
    landmarks.update(frame)

    def name(box, /, *labels, existence=1.0, **fields):
        entry = replace(sighting(observe(frame, masks[box]), frame, 0), **fields)
        look = np.linalg.pinv(encoder.encode_labels(labels)).sum(axis=1)
        entry = replace(entry, views=(replace(entry.views[0], embedding=look),))
        return namer.named(entry, existence, landmarks)

    return name


def test_a_name_is_as_exact_as_the_evidence_allows(named):
    assert named("thing", "mug").label == "mug"
    assert named("thing", "jar", "can", "canister", "jug", "bottle").label == "container"
    assert named("thing", "jar", "camera", "banana", "candle", "stapler", "sock").label == "object"


def test_a_thing_that_may_not_exist_gets_no_name_however_it_looks(named):
    scrap = named("thing", "mug", existence=0.3)
    assert (scrap.label, scrap.guess) == ("object", "mug") and scrap.score <= 0.3


@pytest.mark.parametrize("rival", ["doormat", "coffee table", "handsaw"])
def test_size_and_height_tell_a_table_from_what_its_top_looks_like(named, rival):
    assert named("table", "table", rival).label == "table"


def test_what_stands_on_the_floor_reaches_it(named):
    table, mug = named("table", "table"), named("thing", "mug")
    assert (table.box.low[2], mug.box.low[2]) == pytest.approx((0, 0.75), abs=0.02)


def test_a_box_that_a_wrong_name_took_to_the_floor_does_not_outlast_that_name(named):
    mug = named("thing", "mug", box=Box((0.05, 0.05, 0.455), (0.1, 0.1, 0.91)))
    assert (mug.label, mug.box.low[2]) == ("mug", pytest.approx(0.75, abs=0.02))


def test_only_the_latest_missing_objects_and_the_named_ones_are_kept():
    gone = SceneObject(0, "mug", Box((0, 0, 0), (0.1, 0.1, 0.1)), state="missing")
    entries = {n: replace(gone, id=n, missing_since_ns=n + 1) for n in range(MAX_MISSING + 3)}
    named = {n: replace(entries[n], name=f"mug {n}") for n in (0, MAX_MISSING + 2)}
    memory = SceneMemory(Snapshot(entries | named))
    tracker = Tracker(memory, 3)
    Reidentifier(memory, tracker, None, None).note_gone([MAX_MISSING + 2])
    assert entries.keys() - memory.keys() == {1}


def test_a_view_of_a_scan_needs_a_clearer_look_for_a_name(named):
    photographed, rendered = (named("thing", "mug", is_rendered=own) for own in (False, True))
    assert rendered.label == "mug" and rendered.score < photographed.score - 0.05
