"""A bounded bank of keyframes, against which later ones are recognised."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.mapping.video.heading import Heading
from scene_llm_ros.memory.video_masks import VideoMask

APART_PX, AROUND_PX = 5, 40
SAME_SIDE_RAD = 0.5  # two keyframes whose headings differ by more show things from different sides
MAX_KEYFRAMES = 120  # each takes 0.4 MB. More are kept only as the best picture of some object


@dataclass(frozen=True, eq=False)
class KeyframeFeatures:
    stamp_ns: int
    patches: np.ndarray
    """Unit features, (rows, columns, width) float16."""
    jpeg: bytes
    shape: tuple[int, ...]
    """Of its masks. The patches have one shape, to which an upright photo is squeezed."""
    heading: Heading

    @cached_property
    def mean_feature(self) -> np.ndarray:
        return unit(self.patches.mean(axis=(0, 1), dtype=np.float32))

    def may_face_as(self, other: "KeyframeFeatures") -> bool:
        turn_rad, error_rad = self.heading.turn_from(other.heading)
        return abs(turn_rad) < SAME_SIDE_RAD + error_rad

    def look_of(self, mask: np.ndarray) -> np.ndarray:
        """The unit feature of a mask. A patch counts by how much of it the mask covers."""
        size = self.patches.shape[1::-1]
        cover = cv2.resize(mask.astype(np.float32), size, interpolation=cv2.INTER_AREA) ** 2
        return unit(cover[cover > 0] @ self.patches[cover > 0].astype(np.float32))


def features_of(
    stamp_ns: int, patches: np.ndarray, jpeg: bytes, shape: tuple[int, ...], heading: Heading
) -> KeyframeFeatures:
    return KeyframeFeatures(stamp_ns, unit(patches).astype(np.float16), jpeg, shape, heading)


class KeyframeBank(dict[int, KeyframeFeatures]):
    """Keyframe features, by stamp."""

    def __init__(self) -> None:
        self._looks = WeakKeyDictionary[VideoMask, np.ndarray]()
        self._contexts = WeakKeyDictionary[VideoMask, np.ndarray]()

    def look(self, video_mask: VideoMask) -> np.ndarray:
        if video_mask not in self._looks:
            self._looks[video_mask] = self[video_mask.stamp_ns].look_of(video_mask.mask)
        return self._looks[video_mask]

    def context(self, video_mask: VideoMask) -> np.ndarray:
        """The appearance feature of the mask's surroundings."""
        if video_mask not in self._contexts:
            around = grown(video_mask.mask, AROUND_PX) & ~grown(video_mask.mask, APART_PX)
            self._contexts[video_mask] = self[video_mask.stamp_ns].look_of(around)
        return self._contexts[video_mask]

    def likest(
        self, features: KeyframeFeatures, stamps: Iterable[int], count: int
    ) -> list[KeyframeFeatures]:
        others = (self[stamp] for stamp in stamps if stamp != features.stamp_ns)
        return sorted(others, key=lambda other: -other.mean_feature @ features.mean_feature)[:count]

    def surplus(self, needed: set[int]) -> Iterator[int]:
        """Removes the most redundant keyframes beyond the limit, and yields their stamps."""
        while len(self) > MAX_KEYFRAMES and not needed.issuperset(self):
            means = np.array([features.mean_feature for features in self.values()])
            likeness = np.einsum("ad,bd->ab", means, means) - 2 * np.eye(len(self))
            twins = dict(zip(self, likeness.max(axis=1), strict=True))
            stamp = max(twins.keys() - needed, key=lambda stamp: (twins[stamp], stamp))
            del self[stamp]
            yield stamp
