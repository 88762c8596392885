"""How much evidence an ID takes, on a table whose masks are exact."""

from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.mapping.identities import MAX_MISSING, Identities
from scene_llm_ros.mapping.keyframes import KeyframePolicy
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.tracking.tracker import Tracker
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.room import FLOOR, observe, render

BARE = {"floor": FLOOR, "table": ((-0.8, -0.4, 0.7), (1.6, 0.8, 0.05))}
LAID = BARE | {"thing": ((0, 0, 0.75), (0.2, 0.2, 0.3))}


class Scorer:
    """Takes the namer's place, with the score that a case calls for."""

    def __init__(self, score):
        self.score = score

    def named(self, entry, landmarks):
        return replace(entry, label="box", score=self.score, embedding=np.ones(4))


@pytest.mark.parametrize(
    ("before", "looks", "waited_s", "is_new", "score", "sightings", "gets_id"),
    [
        pytest.param(LAID, 0, 0, False, 0.9, 1, True, id="plain at first sight"),
        pytest.param(LAID, 0, 0, False, 0.2, 2, False, id="a scrap"),
        pytest.param(LAID, 0, 0, False, 0.2, 4, True, id="nameless, but always there"),
        pytest.param(LAID, 16, 0, False, 0.2, 4, False, id="a scrap that many looks turn up"),
        pytest.param(LAID, 1, 60, False, 0.9, 2, False, id="twice, where it has long stood"),
        pytest.param(LAID, 1, 60, False, 0.9, 3, True, id="three times there"),
        pytest.param(BARE, 1, 60, False, 0.9, 1, True, id="put on a known table"),
        pytest.param(LAID, 40, 60, True, 0.9, 2, True, id="changed, after a day of looks"),
    ],
)
def test_an_id_takes_more_evidence_where_there_has_been_more_looking(
    before, looks, waited_s, is_new, score, sightings, gets_id
):
    memory, policy = SceneMemory(Snapshot()), KeyframePolicy(0.25)
    tracker = Tracker(memory, 3, load_vocabulary())
    identities = Identities(memory, tracker, Scorer(score), None, policy, None, 0.9)
    earlier = render(before, (0, -1.3, 1.35), (0, 0, 0.7), 10**9)[0]
    for _ in range(looks):
        policy.note_keyframe(earlier)
    for step in range(sightings):
        frame, masks = render(LAID, (0, -1.3, 1.35), (0, 0, 0.7), (waited_s + step + 2) * 10**9)
        policy.note_keyframe(frame)
        seen = tracker.integrate([replace(observe(frame, masks["thing"]), is_new=is_new)], frame)
        identities.note_keyframe(seen, frame.stamp_ns)
    identities.name(seen)
    assert bool(memory.snapshot().objects) == gets_id


def test_only_the_latest_missing_objects_and_the_named_ones_are_kept():
    gone = SceneObject(0, "mug", Box((0, 0, 0), (0.1, 0.1, 0.1)), state="missing")
    entries = {n: replace(gone, id=n, missing_since_ns=n + 1) for n in range(MAX_MISSING + 3)}
    memory = SceneMemory(Snapshot(entries | {0: replace(entries[0], name="Anna's mug")}))
    tracker = Tracker(memory, 3, load_vocabulary())
    Identities(memory, tracker, None, None, None, None, 0.9).seek([MAX_MISSING])
    assert entries.keys() - memory.keys() == {1, 2}


@pytest.mark.parametrize(("gap_s", "is_old"), [(1, True), (3, False)])
def test_the_views_of_a_scan_do_not_make_a_place_old(gap_s, is_old):
    policy, (frame, masks) = KeyframePolicy(0.25), render(LAID, (0, -1.3, 1.35), (0, 0, 0.7))
    policy.note_keyframe(frame)
    for step in range(40):
        policy.note_frame(frame := replace(frame, stamp_ns=step * gap_s * 10**9))
    assert policy.is_in_old_place(sighting(observe(frame, masks["thing"]), frame, 0)) == is_old
