"""What each `quality` spends. The encoders are the same in all, so scene files are too."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    detector_px: tuple[int, int]
    """Width and height."""
    segmenter_px: int
    """A side of SAM's square. Its native 1024 costs five times as much as 512."""
    sure_score: float
    """A name that is this likely is not checked against more views."""


EFFORTS = {
    "fast": Effort((448, 336), 384, 0.3),
    "balanced": Effort((640, 480), 512, 0.7),
    "best": Effort((640, 480), 512, 1.0),
}
