"""An object's mask in one keyframe of a video."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from scene_llm_ros.geometry.images import from_png, mask_box, to_png

DECODED = 256  # how many decoded masks are cached, at 77 kB each

Source = Literal["box", "prompt", "flow"]
Span = tuple[int, int]
"""The stamps of the first and the last frame of a stretch in which an object is in view."""


@dataclass(frozen=True, eq=False)
class VideoMask:
    stamp_ns: int
    source: Source
    """What produced it: a detector's box, another prompt, or optical flow alone."""
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, in pixels of the mask."""
    area: int
    png: bytes

    @classmethod
    def of(cls, stamp_ns: int, mask: np.ndarray, source: Source) -> "VideoMask":
        area = int(np.count_nonzero(mask))
        return cls(stamp_ns, source, mask_box(mask), area, to_png(mask.view(np.uint8)))

    @property
    def segmented(self) -> bool:
        return self.source != "flow"

    @property
    def center(self) -> tuple[float, float]:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2

    @property
    def size(self) -> tuple[int, int]:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]

    @property
    def is_cut(self) -> bool:
        """Whether the mask touches the edge of the image."""
        height, width = self.mask.shape
        return min(*self.box[:2], width - self.box[2], height - self.box[3]) == 0

    def gap_px(self, other: "VideoMask") -> float:
        """The distance between the two masks' boxes."""
        own, theirs = self.box, other.box
        return math.hypot(*(max(own[n] - theirs[n + 2], theirs[n] - own[n + 2], 0) for n in (0, 1)))

    @property
    def mask(self) -> np.ndarray:
        """Boolean, the size of the reduced frame. It is shared, so do not write to it."""
        return _decoded(self.png)


@lru_cache(DECODED)
def _decoded(png: bytes) -> np.ndarray:
    return from_png(png) > 0
