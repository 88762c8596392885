"""The masks of every frame of a video, and a few of its pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from scene_llm_ros.geometry.images import from_png, to_png


@dataclass(frozen=True, eq=False)
class MaskFrame:
    stamp_ns: int
    size_px: tuple[int, int]
    """The width and height of the video's frame. The labels are of a reduced one."""
    tracks: tuple[int, ...]
    """Label n in the image is `tracks[n - 1]`, and 0 is background."""
    png: bytes

    @classmethod
    def of(
        cls, stamp_ns: int, size_px: tuple[int, int], tracks: Sequence[int], labels: np.ndarray
    ) -> "MaskFrame":
        narrow = labels.astype(np.min_scalar_type(len(tracks)))
        return cls(stamp_ns, size_px, tuple(tracks), to_png(narrow))


@dataclass(frozen=True, eq=False)
class Footage:
    frames: tuple[MaskFrame, ...] = ()
    owners: Mapping[int, int] = field(default_factory=dict)
    """The object's ID, for each track that belongs to one."""
    pictures: Mapping[int, bytes] = field(default_factory=dict)
    """By stamp, as JPEG: for each object, the keyframe that shows it best."""
    source: str = ""
    """The file or the folder that was mapped, if that is known."""
    topic: str = ""
    """Its topic, if it is a bag."""

    def masks_in(self, frame: MaskFrame) -> dict[int, np.ndarray]:
        """By ID, at the reduced size."""
        labels, masks = from_png(frame.png), dict[int, np.ndarray]()
        for label, track in enumerate(frame.tracks, 1):
            if (key := self.owners.get(track)) is not None and (mask := labels == label).any():
                masks[key] = mask | masks.get(key, False)
        return masks
