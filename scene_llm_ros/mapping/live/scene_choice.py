"""When a live mapper stops waiting for a saved scene, and when it stops looking for one."""

import logging
from collections.abc import Sequence

import numpy as np

from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.mapping.rgbd.relocalising.same_frame import witnesses
from scene_llm_ros.mapping.rgbd.relocalising.search import ELSEWHERE
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import AnyFrame

PATIENCE_FRAMES, PATIENCE_NS = 10, 5_000_000_000  # at a start, both must pass
LONGEST_WAIT_NS = 30 * 10**9  # for networks that are behind the camera
SEEKING_NS = 600 * 10**9  # for the robot to come to a place that it knows
LONGEST_STEP_NS = 5_000_000_000  # a longer one is a gap or a jump of the clock
STARTED = (
    "The camera has not found the saved scene, so a new one is started. The saved one is kept "
    "whole, and is resumed if the camera shows it within ten minutes"
)

log = logging.getLogger(__name__)


class SceneChoice:
    """It acts only at a start. A scene that a user has loaded is waited for without end."""

    def __init__(self, mapper: Mapper, saved: Sequence[Snapshot] = ()) -> None:
        """The mapper has just been reset to the first of `saved`."""
        self._mapper, self._others = mapper, list(saved[1:])
        mapper.seek(self._others)
        self._first_id = mapper.snapshot().scene_id if saved else ""
        self._search = mapper.search
        self._frames = self._waited_ns = self._last_ns = 0

    def note_frame(self, frame: AnyFrame) -> None:
        """Call it before the mapper gets the frame."""
        mapper = self._mapper
        if mapper.is_held:
            return
        others, self._others = self._others, []
        if self._is_at_start and (mapper.snapshot().is_video or not isinstance(frame, Frame)):
            log.warning("Plain video always has a new scene. The saved one is kept whole")
            left = mapper.snapshot()
            mapper.reset(Snapshot(started=False, frame_id=left.frame_id, next_id=left.next_id))
            mapper.seek(others)
            self._search = mapper.search
        if (search := mapper.search) is None or search is not self._search:
            self._search = None
            return
        if self._frames:
            self._waited_ns += min(abs(frame.stamp_ns - self._last_ns), LONGEST_STEP_NS)
        self._frames, self._last_ns = self._frames + 1, frame.stamp_ns
        if not search.shown:
            if self._waited_ns > SEEKING_NS:
                mapper.stop_seeking()
        elif self._frames >= PATIENCE_FRAMES and self._waited_ns > PATIENCE_NS:
            has_looked = search.has_tried_all or search.verdict == ELSEWHERE
            if has_looked or self._waited_ns > LONGEST_WAIT_NS:
                self._start_new_scene()

    def note_end(self) -> None:
        """Frames have stopped, and the mapper has finished. A short recording must not be lost."""
        if self._is_at_start and self._mapper.keyframes and not self._mapper.is_held:
            self._start_new_scene()

    def change_frame(self, new_from_old: np.ndarray | None) -> None:
        """The poses to come are in another frame. Where the move is not known, the scene is sought
        as a saved one is at a start."""
        mapper, search = self._mapper, self._mapper.search
        scene, is_loaded = mapper.snapshot(), bool(mapper.paused) and not self._is_at_start
        others = [own for own in search.sought if own is not search.shown] if search else []
        if search and search.shown:
            mapper.reset(search.shown.memory.snapshot())
        elif new_from_old is not None:
            mapper.reset(moved_scene(scene, new_from_old), is_checked=True)
        elif witnesses(scene):
            mapper.reset(scene)
        else:
            mapper.reset(Snapshot(started=False, frame_id=scene.frame_id, next_id=scene.next_id))
        mapper.seek(own.memory.snapshot() for own in others)
        if not is_loaded:
            self._first_id, self._search = mapper.snapshot().scene_id, mapper.search
            self._frames = self._waited_ns = 0

    @property
    def _is_at_start(self) -> bool:
        mapper = self._mapper
        return bool(mapper.paused) and mapper.snapshot().scene_id == self._first_id

    def _start_new_scene(self) -> None:
        log.warning(STARTED)
        self._mapper.start_new_scene()
        self._waited_ns = 0
