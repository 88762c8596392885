"""Choosing, by what the camera sees, between the scenes that were saved and a new one."""

import logging
import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.geometry.poses import turn_between
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.mapping.rgbd.resuming import PATIENCE_FRAMES, PATIENCE_NS, FrameCheck
from scene_llm_ros.memory.joining import joined
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import AnyFrame

HELD_FRAMES = 25
STEP_NS = PATIENCE_NS // HELD_FRAMES  # the interval between frames that are buffered or checked
SEEKING_STEPS = 3000  # ten minutes, for the robot to localise or to come to a place that it knows
# A jump of the map frame this large means that the robot has localised.
JUMP_M, JUMP_RAD = 0.3, math.radians(10)
FASTEST_M_PER_S = 3.0
STARTED = (
    "The saved scene {}, so a new one is started. The saved one is kept whole, and is resumed if "
    "the camera shows it within ten minutes"
)

log = logging.getLogger(__name__)


class SceneChoice:
    """The mapper starts with the first of `saved`. A user's reset or load ends the choice."""

    def __init__(
        self,
        mapper: Mapper,
        saved: list[Snapshot],
        save: Callable[[], object],
        on_resumed: Callable[[str, set[str]], None],
    ) -> None:
        """`save` is called before a scene is left. `on_resumed` gets the ID of the next scene, and
        the IDs of the scenes that it fully contains."""
        self._mapper, self._saved, self._settings = mapper, saved, mapper.settings
        self._save, self._on_resumed = save, on_resumed
        self._scene_id = mapper.snapshot().scene_id
        self._ids = [{scene.scene_id} for scene in saved]
        self._ids[0].add(self._scene_id)
        self._checks = [FrameCheck(SceneMemory(scene), is_quiet=True) for scene in saved]
        self._held: deque[AnyFrame] | None = deque(maxlen=HELD_FRAMES)
        """Frames buffered for a new scene to start with. None once a new scene has started."""
        self._last: Frame | None = None
        self._has_jumped = False
        self._frames = self._steps = self._first_ns = self._step_ns = 0

    def note_frame(self, frame: AnyFrame) -> list[AnyFrame]:
        """The frames to map: this one, after the buffered ones if a new scene begins."""
        if not self._is_open():
            return [frame]
        if not self._frames:
            self._first_ns = frame.stamp_ns
        self._frames += 1
        if not self._steps or abs(frame.stamp_ns - self._step_ns) >= STEP_NS:
            self._steps, self._step_ns = self._steps + 1, frame.stamp_ns
            self._check(frame)
        if self._held is None or not self._is_open():
            return [frame]
        is_late = (
            self._frames >= PATIENCE_FRAMES and abs(frame.stamp_ns - self._first_ns) > PATIENCE_NS
        )
        if is_late or self._saved[0].is_video or not isinstance(frame, Frame):
            return [*(own for own in self._start_new_scene() if own is not frame), frame]
        return [frame]

    def note_end(self) -> list[AnyFrame]:
        """Frames have stopped. Returns the buffered ones, so that a short recording is not lost."""
        return self._start_new_scene() if self._is_open() and self._held else []

    def _is_open(self) -> bool:
        if not self._saved:
            return False
        mapper = self._mapper
        has_fitted = self._held is not None and self._frames and not mapper.paused
        is_left = mapper.snapshot().scene_id != self._scene_id
        if has_fitted or is_left or self._steps > SEEKING_STEPS:
            self._saved, self._checks, self._held, self._last = [], [], None, None
        return bool(self._saved) and not mapper.is_held

    def _check(self, frame: AnyFrame) -> None:
        """The latest scene is tried alone at first, since the others may be its earlier states."""
        if self._held is not None:
            self._held.append(frame)
        if not isinstance(frame, Frame):
            return
        reduced = frame.reduced(self._settings.max_depth_m, self._settings.min_depth_m)
        self._has_jumped |= self._last is not None and _is_jump(self._last, reduced)
        self._last = reduced
        for place, check in enumerate(self._checks):
            can_fit = check.has_witnesses and not self._saved[place].is_video
            if can_fit and check.passes(reduced) and self._held is None:
                return self._resume(place)

    def _start_new_scene(self) -> list[AnyFrame]:
        held, self._held = list(self._held or ()), None
        why = "disagrees with depth" if self._checks[0].has_disagreed else "is not in view"
        if self._saved[0].is_video or not all(isinstance(frame, Frame) for frame in held):
            log.warning("Plain video always has a new scene. The saved one is kept whole")
        else:
            log.warning(STARTED.format(why))
        left = self._mapper.snapshot()
        self._saved[0] = left  # with any correction that has been made meanwhile
        next_id = max(scene.next_id for scene in self._saved)
        self._mapper.reset(Snapshot(started=False, frame_id=left.frame_id, next_id=next_id))
        self._scene_id = self._mapper.snapshot().scene_id
        return held

    def _resume(self, place: int) -> None:
        """Resume a saved scene, and merge in what was mapped meanwhile if the map frame is the
        same."""
        saved, meanwhile = self._saved[place], self._mapper.snapshot()
        if self._checks[place].has_disagreed or self._has_jumped or meanwhile.is_video:
            start, held_ids = replace(saved, next_id=meanwhile.next_id), self._ids[place]
        else:
            start, held_ids = joined(saved, meanwhile), {*self._ids[place], meanwhile.scene_id}
        self._save()
        self._mapper.reset(start, is_checked=True)
        self._on_resumed(self._mapper.snapshot().scene_id, held_ids)
        log.info(
            "Depth now agrees with a saved scene of %d objects, so it is resumed",
            len(saved.objects),
        )


def _is_jump(before: Frame, after: Frame) -> bool:
    """Whether the map frame jumped. Without odometry, only an impossibly fast move shows that."""
    if (one := before.map_from_odom) is not None and (other := after.map_from_odom) is not None:
        return math.dist(one[:3, 3], other[:3, 3]) > JUMP_M or turn_between(one, other) > JUMP_RAD
    moved_m = math.dist(before.map_from_camera[:3, 3], after.map_from_camera[:3, 3])
    return moved_m > JUMP_M + FASTEST_M_PER_S * abs(after.stamp_ns - before.stamp_ns) / 1e9
