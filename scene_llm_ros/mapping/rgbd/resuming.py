"""Checking that a loaded scene is in today's map frame, before anything is written to it."""

import logging

from scene_llm_ros.memory.objects import PRESENT
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.presence import PresenceCheck

AGREEING_FRAMES = 3  # in a row
MATCHED_OBJECTS = (
    3  # this many objects must be in place, or half of them if there are fewer than six
)
WALL_SHOWN = 0.1
AGREEING_SHARE = 0.75  # this share of the objects in view, weighted by size, must be in place
PATIENCE_FRAMES, PATIENCE_NS = 10, 5_000_000_000  # both must pass before the user is told
CHECKING = "The loaded scene is read-only until depth agrees with it."
RESUMED = "Depth agrees with the loaded scene, so mapping resumes"
DISAGREES = (
    "Mapping is paused: depth disagrees with the loaded scene, so today's map frame is not the one "
    "that it was made in. Localise the robot in the old map, or start a new scene."
)
UNSEEN = (
    "Mapping is paused: too little of the loaded scene is in view to check its frame. Look at "
    "objects that it holds, or start a new scene."
)

log = logging.getLogger(__name__)


class FrameCheck:
    def __init__(
        self, memory: SceneMemory, is_quiet: bool = False, has_passed: bool = False
    ) -> None:
        self._memory, self._is_quiet = memory, is_quiet
        count = sum(
            bool(e.views) and e.state == PRESENT and not e.landmark for e in memory.values()
        )
        self._needed = min(MATCHED_OBJECTS, -(-count // 2))
        self.has_witnesses = bool(count)
        self.problem = CHECKING if count and not has_passed else ""
        """Why nothing may be written yet. Empty once it may."""
        self._frames = self._agreeing = self._disagreeing = 0
        self._first_ns = 0

    def passes(self, frame: Frame) -> bool:
        if not self.problem:
            return True
        self._first_ns = self._first_ns if self._frames else frame.stamp_ns
        self._frames += 1
        checker = PresenceCheck(frame)
        near = [e for e in self._memory.near(frame.bounds) if e.state == PRESENT]
        looks = [(e.box.radius, checker.look(e)) for e in near if e.views and not e.landmark]
        walls = [checker.look(e).shares for e in near if e.landmark and e.label == "wall"]
        there = [size for size, look in looks if look.is_solid and not look.is_unlike]
        gone = [size for size, look in looks if look.is_unlike]
        agrees = sum(there) >= AGREEING_SHARE * (sum(there) + sum(gone))
        # Small things are moved between two runs, so a wall may stand in for one of them.
        has_wall = any(own.same > 2 * own.empty + WALL_SHOWN for own in walls)
        is_enough = len(there) + bool(there and has_wall) >= self._needed
        self._agreeing = self._agreeing + 1 if agrees and is_enough else 0
        self._disagreeing += not agrees
        is_late = (
            self._frames >= PATIENCE_FRAMES and abs(frame.stamp_ns - self._first_ns) > PATIENCE_NS
        )
        before = self.problem
        if self._agreeing >= AGREEING_FRAMES:
            self.problem = ""
        elif is_late:
            self.problem = self.verdict
        if self.problem != before and not self._is_quiet:
            log.log(
                logging.WARNING if self.problem else logging.INFO, "%s", self.problem or RESUMED
            )
        return not self.problem

    @property
    def has_disagreed(self) -> bool:
        return self._disagreeing >= AGREEING_FRAMES

    @property
    def verdict(self) -> str:
        """What to tell the user, if no more frames were to come."""
        return self.problem and (DISAGREES if self.has_disagreed else UNSEEN)
