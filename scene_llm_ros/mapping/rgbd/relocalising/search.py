"""The saved scenes that a mapping is looking for, while it maps what it sees apart from them."""

import logging
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from scene_llm_ros.mapping.rgbd.relocalising.differences import Differences, differences
from scene_llm_ros.mapping.rgbd.relocalising.jumps import jump_between
from scene_llm_ros.mapping.rgbd.relocalising.locating import locate
from scene_llm_ros.mapping.rgbd.relocalising.same_frame import FrameCheck
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame

STEP_NS = 200_000_000  # between the frames that are checked, once a new scene has started
# An attempt follows each of the first keyframes. Later ones change less, and attempts cost more.
KEYFRAMES_PER_WAIT, LONGEST_WAIT = 10, 4
ELSEWHERE_THINGS = 15  # with this many found and no match, it is another place
CHECKING = "The loaded scene is read-only until the camera has found it."
UNSEEN = (
    "Mapping is paused: the camera has seen too little of the loaded scene to find it. Show it "
    "objects that the scene holds, or start a new scene."
)
ELSEWHERE = (
    "Mapping is paused: this is not the loaded scene's place, or is a part of it that the scene "
    "does not hold. Show the camera objects that it holds, or start a new scene."
)

log = logging.getLogger(__name__)


class Sought:
    def __init__(self, scene: Snapshot) -> None:
        self.memory = SceneMemory(replace(scene, waiting_views=0))
        """A user may correct it while it is sought."""
        self.check = FrameCheck(self.memory)


class Match(NamedTuple):
    sought: Sought
    today_from_saved: np.ndarray
    found: Differences


@dataclass
class Search:
    sought: list[Sought] = field(default_factory=list)
    """The latest first."""
    shown: Sought | None = None
    """The scene that stands in for today's, until it is found or a new scene is started."""
    verdict: str = UNSEEN
    has_tried_all: bool = False
    """No keyframe was waiting when the last attempt began."""
    has_jumped: bool = False
    _tried_keyframes: int = 0
    _last: Frame | None = None

    def in_same_frame(self, frame: Frame) -> Sought | None:
        """The scene, if any, whose objects the recent frames show just where they were."""
        last = self._last
        if last and not self.shown and abs(frame.stamp_ns - last.stamp_ns) < STEP_NS:
            return None
        self.has_jumped |= last is not None and jump_between(last, frame) is not None
        self._last = frame
        return next((own for own in self._candidates if own.check.passes(frame)), None)

    def start_new_scene(self) -> None:
        self.shown = None
        self.try_again()

    def try_again(self) -> None:
        self._tried_keyframes = 0

    def is_due(self, keyframes: int, last_chance: bool) -> bool:
        wait = 0 if last_chance else min(keyframes // KEYFRAMES_PER_WAIT, LONGEST_WAIT)
        return keyframes > self._tried_keyframes + wait

    def begin_attempt(self, keyframes: int) -> list[tuple[Sought, Survey]]:
        self._tried_keyframes = keyframes
        return [(own, own.check.survey) for own in self._candidates]

    def note_failure(self, today: Snapshot) -> None:
        self.has_tried_all = not today.waiting_views
        if len(today.present) >= ELSEWHERE_THINGS and self.verdict != ELSEWHERE:
            self.verdict = ELSEWHERE
            log.info("%s", ELSEWHERE if self.shown else "Nothing seen so far is in a saved scene")

    @property
    def _candidates(self) -> list[Sought]:
        """The latest scene is tried alone at first, since the others may be its earlier states."""
        return [self.shown] if self.shown else self.sought


def attempt(candidates: list[tuple[Sought, Survey]], scene: Snapshot) -> Match | None:
    """The first of them that today's `scene` matches. It can run on any thread."""
    today = Survey(scene)
    for sought, saved in candidates:
        if (move := locate(saved, today)) is not None:
            return Match(sought, move, differences(Survey(moved_scene(saved.scene, move)), today))
    return None
