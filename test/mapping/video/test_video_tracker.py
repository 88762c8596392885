"""Consensus, merging and re-identification, on drawn scenes whose patches are known."""

import cv2
import numpy as np
import pytest

from scene_llm_ros.api import MapperSettings, Snapshot, VideoFrame
from scene_llm_ros.mapping.video import keyframe_bank as bank
from scene_llm_ros.mapping.video.clip import Clip
from scene_llm_ros.mapping.video.flow import Warp, pixel_grid
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.mapping.video.keyframe import Step, VideoKeyframe
from scene_llm_ros.mapping.video.sightings import MAX_SPANS, united
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.perception.proposals import Proposal
from support.clips import SECOND, SHAPE, rectangle

RANDOM = np.random.default_rng(0)
ROOM, ELSEWHERE = RANDOM.normal(size=(2, 18, 24, 64))
BOTTLE, MUG = RANDOM.normal(size=(2, 64))
LEFT, RIGHT = rectangle(40, 80, 80, 160), rectangle(240, 80, 280, 160)


def keyframe(second, things, room=ROOM, confidence=0.99, yaw_rad=0.0):
    """A fixed camera. Each thing is a mask and the feature of its patches."""
    rgb, patches = np.full((*SHAPE, 3), 128, np.uint8), room.copy()
    for mask, feature in things:
        patches[cv2.resize(mask.astype(np.float32), (24, 18)) > 0.5] = feature
    frame = VideoFrame(second * SECOND, rgb)
    warp = Warp.checked(pixel_grid(SHAPE), frame, frame)
    segments = [Proposal(mask, confidence, "bottle") for mask, _ in things]
    step = Step(frame, SHAPE[::-1], warp if second else None, Heading(yaw_rad))
    return VideoKeyframe(frame, [step], [warp] * 2, segments, patches)


def tracked(*scenes, **settings):
    """For each keyframe, the final ID of each of its things."""
    memory = SceneMemory(Snapshot(is_video=True))
    tracker, seen = VideoTracker(memory, MapperSettings(**settings)), []
    for second, scene in enumerate(scenes):
        taken = keyframe(second, *scene)
        tracker.integrate(taken, taken.segments)
        seen.append([entry.id for entry in tracker.in_view][: len(scene[0])])
    return [[tracker.successors.get(key, key) for key in keys] for keys in seen], tracker


TWINS = ([(LEFT, BOTTLE), (RIGHT, BOTTLE)],)
AWAY = [([], ELSEWHERE)] * 4


def test_identical_things_get_their_own_ids_back_by_their_places():
    (first, *_, last), _ = tracked(TWINS, *AWAY, ([(RIGHT, BOTTLE), (LEFT, BOTTLE)],))
    assert len(set(first)) == 2 and last == first[::-1]


def test_twins_seen_from_the_other_side_are_not_taken_to_be_in_the_same_places():
    (first, *_, last), _ = tracked(TWINS, *AWAY, (*TWINS, ROOM, 0.99, np.pi))
    assert not set(first) & set(last)


def test_plain_merging_gives_them_new_ones():
    (first, *_, last), _ = tracked(TWINS, *AWAY, TWINS, reidentify=False)
    assert not set(first) & set(last)


def test_a_thing_like_no_other_is_known_anywhere_but_a_twin_is_not():
    (first, *_, last), _ = tracked(([(LEFT, MUG)],), *AWAY, ([(RIGHT, MUG)], ELSEWHERE))
    assert first == last
    (first, *_, last), _ = tracked(TWINS, *AWAY, ([(LEFT, BOTTLE)], ELSEWHERE))
    assert last[0] not in first


def test_another_thing_in_the_same_place_does_not_inherit_the_id():
    (first, second), _ = tracked(([(LEFT, BOTTLE)],), ([(LEFT, MUG)],))
    assert first != second


def test_what_is_remembered_does_not_grow_with_the_clip(monkeypatch):
    monkeypatch.setattr(bank, "MAX_KEYFRAMES", 5)
    scenes = [([(LEFT, BOTTLE), (RIGHT, RANDOM.normal(size=64))],) for _ in range(20)]
    ids, tracker = tracked(*scenes)
    assert len({bottle for bottle, _ in ids}) == 1
    assert len(tracker.bank) == len(tracker.in_view[0].video_masks) == 5


@pytest.mark.parametrize(
    ("semi_online", "expected"),
    [(False, [[], ["left"], [], []]), (True, [["left"], ["left"], [], []])],
)
def test_a_doubtful_segment_needs_another_keyframe_to_support_it(semi_online, expected):
    clip, scenes = Clip(semi_online), [[(LEFT, MUG)], [(LEFT, MUG)], [(RIGHT, MUG)], []]
    decided = [clip.add(keyframe(n, things, confidence=0.42)) for n, things in enumerate(scenes)]
    agreed = [segments for _, segments in filter(None, [*decided, clip.flush()])]
    assert [
        ["left" if (s.mask == LEFT).all() else "right" for s in own] for own in agreed
    ] == expected


def test_semi_online_fills_in_what_one_keyframe_missed():
    clip = Clip(semi_online=True)
    for second, things in enumerate([[(LEFT, MUG)], [], [(LEFT, MUG)]]):
        decided = clip.add(keyframe(second, things, confidence=0.7))
    middle, (segment,) = decided
    assert middle.frame.stamp_ns == SECOND and (segment.mask == LEFT).all()


def test_spans_close_over_short_breaks_and_stay_few():
    assert united([(5 * SECOND, 6 * SECOND), (0, SECOND), (SECOND + 9, 2 * SECOND)]) == (
        (0, 2 * SECOND),
        (5 * SECOND, 6 * SECOND),
    )
    spans = united([(n * n * SECOND, n * n * SECOND) for n in range(2, 200)])
    assert (len(spans), spans[0][0], spans[-1]) == (MAX_SPANS, 4 * SECOND, (199**2 * SECOND,) * 2)
