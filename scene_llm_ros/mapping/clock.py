"""Keeps scene time consistent when the camera's clock jumps, or is behind the loaded scene.

Stamps from this run shift with the clock, so that their ages stay the same. Stamps from an earlier
run do not shift: a board with no battery sets its clock after every boot.
"""

import logging
import time
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from scene_llm_ros.memory.objects import SceneObject

BACK_NS = 1_000_000_000  # a smaller step back is a frame that came late
AHEAD_NS = 30_000_000_000
FASTEST = 10  # times real time, at which a bag or a simulator may run
JUMP_WARNING_S = 10.0  # how long a clock jump is reported as a warning
RECENT_S = 5.0  # the window over which the least frame delay is measured
WALL_CLOCK_NS = 10**18  # a larger stamp is wall-clock time, not simulation or recording time

log = logging.getLogger(__name__)


class Shift(NamedTuple):
    """A shift of all stamps later than `after_ns`. A stamp of 0 means never, and is not shifted."""

    after_ns: int
    by_ns: int

    def of(self, stamp_ns: int) -> int:
        return stamp_ns + self.by_ns * (stamp_ns > self.after_ns)

    def applied_to(self, entry: SceneObject) -> SceneObject:
        return replace(
            entry,
            first_seen_ns=self.of(entry.first_seen_ns),
            last_seen_ns=self.of(entry.last_seen_ns),
            missing_since_ns=self.of(entry.missing_since_ns),
            moved_ns=self.of(entry.moved_ns),
            views=tuple(replace(view, stamp_ns=self.of(view.stamp_ns)) for view in entry.views),
            later_views=tuple(replace(v, stamp_ns=self.of(v.stamp_ns)) for v in entry.later_views),
        )


class SceneClock:
    def __init__(self) -> None:
        self._jumped: tuple[str, float] = "", -JUMP_WARNING_S
        self.jumps = 0
        self.begin_scene(0)

    def begin_scene(self, scene_ns: int) -> None:
        """`scene_ns` is the latest stamp in the scene."""
        self._loaded_ns, self._first_ns = scene_ns, 0
        self._last: tuple[int, float] | None = None
        self.lead_ns = 0
        """Added to the camera's stamps while they are earlier than the scene's own time."""

    def note_frame(self, stamp_ns: int, now_s: float, is_paced: bool) -> Shift | None:
        """Detects a clock jump. `now_s` is from `steady_s`. A played recording (`is_paced`) may
        have gaps of any length."""
        last, self._last = self._last, (stamp_ns, now_s)
        if last is None:
            self._begin_run(stamp_ns)
            return None
        passed_ns, step_ns = 0 if is_paced else round(1e9 * (now_s - last[1])), stamp_ns - last[0]
        ahead = step_ns > AHEAD_NS + FASTEST * passed_ns and not is_paced
        if not ahead and step_ns > -BACK_NS:
            return None
        jump_ns, way = step_ns - passed_ns, "ahead" if ahead else "back"
        text = f"The camera's clock jumped {way} by {abs(jump_ns) / 1e9:.1f} s. Mapping carries on."
        log.warning("%s", text)
        self._jumped, self.jumps, lead_ns = (text, now_s), self.jumps + 1, self.lead_ns
        self._begin_run(self._first_ns + jump_ns)
        return Shift(self._loaded_ns, jump_ns + self.lead_ns - lead_ns)

    def now_ns(self) -> int:
        """The scene's time, which advances without frames too. Any thread may read it."""
        if last := self._last:
            return last[0] + self.lead_ns + round(1e9 * (steady_s() - last[1]))
        return max(self._loaded_ns, time.time_ns() * (self._loaded_ns > WALL_CLOCK_NS))

    def warning(self) -> str:
        return self._jumped[0] * (steady_s() - self._jumped[1] < JUMP_WARNING_S)

    def _begin_run(self, first_ns: int) -> None:
        least_ns = self._loaded_ns + bool(self._loaded_ns or self.jumps)  # 0 would mean never
        self._first_ns, self.lead_ns = first_ns, max(least_ns - first_ns, 0)


class CaptureTimes:
    """Estimates when frames were captured on this computer's clock, which may not be the camera's.

    The recent frame with the least delay after its stamp is assumed to have had no delay.
    """

    def __init__(self) -> None:
        self._offsets_s: deque[tuple[float, float]] = deque()

    def of(self, stamp_ns: int, arrived_s: float) -> float:
        while self._offsets_s and arrived_s - self._offsets_s[0][0] > RECENT_S:
            self._offsets_s.popleft()
        offset_s = arrived_s - stamp_ns / 1e9
        self._offsets_s.append((arrived_s, offset_s))
        return arrived_s - (offset_s - min(own for _, own in self._offsets_s))


def steady_s() -> float:
    """Unlike `time.monotonic`, it runs on while the computer is suspended."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)
