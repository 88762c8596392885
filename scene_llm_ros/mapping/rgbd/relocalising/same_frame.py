"""Checking, from depth alone, that a saved scene is in today's map frame already."""

import numpy as np

from scene_llm_ros.mapping.rgbd.history import STEP_PX
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.mapping.rgbd.relocalising.verifying import conflicts
from scene_llm_ros.memory.depth_views import DepthView
from scene_llm_ros.memory.objects import PRESENT
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.presence import PresenceCheck

AGREEING_FRAMES = 3  # in a row
MATCHED_OBJECTS = 3  # this many must be in place, or half of them if there are fewer than six
WALL_SHOWN = 0.1
AGREEING_SHARE = 0.75  # this share of the objects in view, weighted by size, must be in place
MAX_CONFLICT = 0.1  # of the surface in view. With more, the networks must decide


def witnesses(scene: Snapshot) -> int:
    """How many of its objects a camera could find again. An object list or a video has none."""
    return sum(bool(entry.views and entry.voxels) for entry in scene.present)


class FrameCheck:
    def __init__(self, memory: SceneMemory) -> None:
        self._memory = memory
        self._needed = max(min(MATCHED_OBJECTS, -(-witnesses(memory.snapshot()) // 2)), 1)
        self._agreeing = self._disagreeing = 0
        self._survey, self._has_conflicted = Survey(memory.snapshot()), False

    @property
    def survey(self) -> Survey:
        if self._survey.scene.revision != (scene := self._memory.snapshot()).revision:
            self._survey = Survey(scene)
        return self._survey

    def passes(self, frame: Frame) -> bool:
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
        if self._agreeing < AGREEING_FRAMES:
            return False
        # Another room may have furniture in the same places, so all of the depth must agree.
        saved, now = (
            self.survey,
            Survey(Snapshot(depth_views=(DepthView.of(frame.strided(STEP_PX)),))),
        )
        ways = ((saved, now), (now, saved)) if now.surface.n else ()
        if all(conflicts(*way, np.eye(4))[1] <= MAX_CONFLICT for way in ways):
            return True
        self._agreeing, self._has_conflicted = 0, True
        return False

    @property
    def is_agreeing(self) -> bool:
        """The last frame agreed, so the check may be about to pass."""
        return bool(self._agreeing) and not self._has_conflicted

    @property
    def has_disagreed(self) -> bool:
        return self._disagreeing >= AGREEING_FRAMES
