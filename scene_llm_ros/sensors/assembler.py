"""From a camera's separate messages to frames. It never waits, and its backlog is bounded."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from scene_llm_ros.errors import InputError
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.sensors.pairing import BACKLOG, Pairer
from scene_llm_ros.sensors.rig import CalibrationMissing, Rig
from scene_llm_ros.sensors.transforms import TooEarlyError, TransformError

AWAITING_NS = 5_000_000_000  # how far TF may lag behind the images
AWAITING = 30  # the most image pairs that wait for TF. More are thinned evenly


class FrameAssembler:
    """Takes `sensor_msgs` messages, or anything with their fields."""

    def __init__(self, rig: Rig, max_offset_s: float, backlog: int = BACKLOG) -> None:
        self._rig, self._awaiting = rig, max(AWAITING, backlog)
        self._pairer = Pairer[Any](max_offset_s, backlog)
        self._pairs: list[tuple[Any, Any]] = []
        self._fault = ""
        self.refused = 0
        """How many pairs were complete, and could not be used."""

    def add_color(self, image: Any) -> None:
        self._keep(self._pairer.add_color(stamp_ns(image), image))

    def add_depth(self, image: Any) -> None:
        self._keep(self._pairer.add_depth(stamp_ns(image), image))

    @property
    def problem(self) -> str:
        """Why the latest images have not produced a frame."""
        return self._pairer.problem if self._pairer.is_stuck or not self._fault else self._fault

    def newest(self) -> Frame | None:
        """The newest frame that is complete. Older ones are dropped."""
        for index in reversed(range(len(self._pairs))):
            waiting = len(self._pairs)
            if (frame := self._settle(index)) or len(self._pairs) < waiting:
                return frame
        return None

    def in_order(self) -> Iterator[Frame]:
        """Every frame that is complete. One whose TF is late holds up the rest, until it is too
        old to wait."""
        while self._pairs:
            waiting = len(self._pairs)
            if frame := self._settle(0):
                yield frame
            elif len(self._pairs) == waiting:
                return

    def _keep(self, pair: tuple[Any, Any] | None) -> None:
        if pair is None:
            return
        # A stamp later than this one was sent before the clock went back.
        now_ns = stamp_ns(pair[0])
        self._pairs = [p for p in self._pairs if 0 < now_ns - stamp_ns(p[0]) < AWAITING_NS] + [pair]
        if len(self._pairs) > self._awaiting:
            gaps = [stamp_ns(b[0]) - stamp_ns(a[0]) for a, b in pairwise(self._pairs[:-1])]
            del self._pairs[1 + gaps.index(min(gaps))]

    def _settle(self, index: int) -> Frame | None:
        """Removes the pair and those before it, unless waiting may still complete it."""
        try:
            frame, self._fault = self._rig.frame(*self._pairs[index]), ""
        except (TransformError, CalibrationMissing) as error:
            self._fault = str(error)
            if not isinstance(error, TooEarlyError):
                return None
            frame = None
        except InputError as error:
            frame, self._fault, self.refused = None, str(error), self.refused + 1
        del self._pairs[: index + 1]
        return frame
