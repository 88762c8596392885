"""Noticing that a live camera's clock has been set, and moving what is remembered along with it."""

import logging
from dataclasses import replace

from scene_llm_ros.memory.objects import SceneObject

BACK_NS = 1_000_000_000  # a smaller step back is a frame that came late
AHEAD_NS = 30_000_000_000
FASTEST = 10  # times real time, at which a bag or a simulator may run
SAID_S = 10.0  # for which a jump is a warning

log = logging.getLogger(__name__)


class ClockWatch:
    def __init__(self) -> None:
        self._last: tuple[int, float] | None = None
        self._jumped: tuple[str, float] = "", -SAID_S
        self.jumps = 0

    def jump_ns(self, stamp_ns: int, now_s: float, scene_ns: int, is_paced: bool) -> int:
        """By how much the clock was set before this frame, or 0. `now_s` is by a steady clock.

        `scene_ns` is the scene's own time. A recording that `is_paced` may have any gap.
        """
        last_ns, last_s = self._last or (scene_ns, now_s)
        is_first, self._last = self._last is None, (stamp_ns, now_s)
        passed_ns = 0 if is_paced else round(1e9 * (now_s - last_s))
        ahead = stamp_ns - last_ns > AHEAD_NS + FASTEST * passed_ns and not (is_first or is_paced)
        if not ahead and stamp_ns - last_ns > -BACK_NS:
            return 0
        jump_ns = stamp_ns - last_ns - passed_ns
        way = "ahead" if ahead else "back"
        text = f"The camera's clock jumped {way} by {abs(jump_ns) / 1e9:.1f} s. Mapping carries on."
        log.warning("%s", text)
        self._jumped, self.jumps = (text, now_s), self.jumps + 1
        return jump_ns

    def begin_scene(self) -> None:
        self._last = None

    def warning(self, now_s: float) -> str:
        return self._jumped[0] * (now_s - self._jumped[1] < SAID_S)


def later(stamp_ns: int, by_ns: int) -> int:
    """0 means never, and stays. No time goes below it, since a ROS stamp could not hold that."""
    return stamp_ns and max(stamp_ns + by_ns, 1)


def on_new_clock(entry: SceneObject, by_ns: int) -> SceneObject:
    return replace(
        entry,
        first_seen_ns=later(entry.first_seen_ns, by_ns),
        last_seen_ns=later(entry.last_seen_ns, by_ns),
        missing_since_ns=later(entry.missing_since_ns, by_ns),
        moved_ns=later(entry.moved_ns, by_ns),
        views=tuple(replace(view, stamp_ns=later(view.stamp_ns, by_ns)) for view in entry.views),
    )
