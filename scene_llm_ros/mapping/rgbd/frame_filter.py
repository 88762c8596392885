"""Which frames are fit to be mapped, and what to say when few are."""

import logging
import math
from collections import Counter, deque

import numpy as np

from scene_llm_ros.geometry.poses import inverse, turn_between
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings

MIN_GAP_NS = 50_000_000  # over a shorter gap, jitter in poses and stamps would look like speed
RECENT_FRAMES, LEAST_FRAMES = 30, 4
MOSTLY = 0.75

log = logging.getLogger(__name__)


class FrameFilter:
    def __init__(self, settings: MapperSettings) -> None:
        self._settings = settings
        self._last: tuple[int, np.ndarray, bool] | None = None
        self.is_turning = False
        self._recent: deque[str] = deque(maxlen=RECENT_FRAMES)
        self._said: set[str] = set()
        self.caution = ""
        """What is wrong with most of the recent frames, if anything."""

    def is_steady(self, frame: Frame, reduced: Frame) -> bool:
        """False while the camera turns too fast for its pictures and its poses to agree."""
        self._note_turn(frame)
        self._recent.append(self._fault(frame, reduced))
        fault, count = Counter(self._recent).most_common(1)[0]
        self.caution = fault * (count >= max(MOSTLY * len(self._recent), LEAST_FRAMES))
        if self.caution and self.caution not in self._said:
            self._said.add(self.caution)
            log.warning("%s", self.caution)
        return not self.is_turning

    def _note_turn(self, frame: Frame) -> None:
        # Measure in the odom frame, so that a loop closure does not look like a turn.
        odom = frame.map_from_odom
        pose = frame.map_from_camera if odom is None else inverse(odom) @ frame.map_from_camera
        if self._last is not None:
            stamp_ns, before, had_odom = self._last
            if 0 <= (gap_ns := frame.stamp_ns - stamp_ns) < MIN_GAP_NS:
                return
            speed_deg_s = math.degrees(turn_between(before, pose)) / gap_ns * 1e9
            comparable = had_odom == (odom is not None)
            self.is_turning = comparable and speed_deg_s > self._settings.max_turn_deg_s
        self._last = frame.stamp_ns, pose, odom is not None

    def _fault(self, frame: Frame, reduced: Frame) -> str:
        settings, sample_m = self._settings, frame.depth_m[::8, ::8]
        if self.is_turning:
            return (
                f"Most frames are not mapped: the camera turns faster than "
                f"{settings.max_turn_deg_s:g} degrees a second. Turn it more slowly, or raise "
                "max_turn_deg_s:=SPEED."
            )
        if (sample_m > 0).mean() < 0.02:
            return "Depth is empty. See that nothing covers the camera, and that its emitter is on."
        if (sample_m > settings.max_depth_m).sum() > MOSTLY * (sample_m > 0).sum():
            return (
                f"Most depth is beyond {settings.max_depth_m:g} m, and is ignored. If things are "
                "that far away, raise max_depth_m:=METRES. If not, depth is in other units: set "
                "units_per_metre:=N."
            )
        hidden = reduced.ignored is not None and reduced.ignored.mean() > MOSTLY
        if hidden and reduced.valid.mean() < (1 - MOSTLY) * (sample_m > 0).mean():
            return (
                f"Most of the view is nearer than {settings.min_depth_m:g} m or in an ignored "
                "volume. If nothing is that near, depth is in other units: set units_per_metre:=N."
            )
        return ""
