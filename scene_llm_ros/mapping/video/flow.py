"""Optical flow between two frames, and where it is reliable."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from scene_llm_ros.sensors.video_frame import VideoFrame

UNLIKE_LEVELS = 24  # of 255: how far a channel may lie outside the range around the pixel's origin
NEAR = np.ones((3, 3), np.uint8)
FOLLOWED = 0.93  # if a smaller share of pixels agree, the camera may have turned too far for flow
CORNERS = 600
LEAST_CORNERS = 10
KEPT_SHARE = 0.55  # this share of a warped mask must keep its colours
KEPT_EDGES = 0.45  # and it must keep this share of its contrast
NOISE_LEVELS = 2


@dataclass(frozen=True, eq=False)
class Warp:
    """Where each pixel of one frame was in another."""

    frame: VideoFrame
    other: VideoFrame
    origins: np.ndarray
    """x and y, (H, W, 2) int16. They may be outside the other frame."""
    known: np.ndarray
    """The origin is inside the other frame, and has the pixel's colour."""

    @classmethod
    def checked(cls, origins: np.ndarray, frame: VideoFrame, other: VideoFrame) -> "Warp":
        origins = np.rint(origins.clip(-1, 10_000)).astype(np.int16)
        inside = _remapped(np.ones(other.grey.shape, np.uint8), origins).view(bool)
        low, high = (_remapped(edge(other.rgb, NEAR), origins) for edge in (cv2.erode, cv2.dilate))
        sample = np.s_[::8, ::8]
        before = _remapped(other.grey, origins)[sample][inside[sample]] + 10.0
        gains = before / (frame.grey[sample][inside[sample]] + 10.0)  # exposure changes
        rgb = cv2.convertScaleAbs(frame.rgb, alpha=float(np.median(gains)) if len(gains) else 1)
        excess = cv2.max(cv2.subtract(low, rgb), cv2.subtract(rgb, high))
        alike = cv2.medianBlur(cv2.inRange(excess, (0,) * 3, (UNLIKE_LEVELS,) * 3), 3)
        return cls(frame, other, origins, inside & (alike > 0))

    def move(self, mask: np.ndarray) -> np.ndarray:
        """Warp a mask of the other frame into this one, unchecked."""
        return _remapped(mask.view(np.uint8), self.origins).view(bool)

    def carry(self, mask: np.ndarray) -> np.ndarray:
        """Warp a mask of the other frame into this one. It is empty if the object is gone or
        hidden.

        Contrast is checked too, since flow can smear a plain or clear object over a wall of its
        colour.
        """
        moved = self.move(mask)
        kept = moved & self.known
        if (area := np.count_nonzero(kept)) and area >= KEPT_SHARE * np.count_nonzero(moved):
            now, before = _contrast(self.frame, kept), _contrast(self.other, mask)
            if now >= KEPT_EDGES * before:
                return kept
        return np.zeros_like(kept)


def _contrast(frame: VideoFrame, mask: np.ndarray) -> float:
    return cv2.mean(frame.edges, mask.view(np.uint8))[0] + NOISE_LEVELS


def _remapped(image: np.ndarray, origins: np.ndarray) -> np.ndarray:
    return cv2.remap(image, origins, None, cv2.INTER_NEAREST)


@cache
def pixel_grid(shape: tuple[int, ...]) -> np.ndarray:
    """Each pixel's own x and y, (H, W, 2)."""
    return np.ascontiguousarray(np.indices(shape, np.float32)[::-1].transpose(1, 2, 0))


def motion(frame: VideoFrame, other: VideoFrame) -> np.ndarray:
    """For each pixel of `frame`, its x and y in `other`, (H, W, 2)."""
    grid = pixel_grid(frame.grey.shape)
    if frame.size_px != other.size_px:
        return grid + 10_000
    plain = grid + _flow(frame.grey, other.grey)
    followed = Warp.checked(plain, frame, other).known.mean()
    if followed >= FOLLOWED or (turn := _homography(frame, other)) is None:
        return plain
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    turned = cv2.warpPerspective(other.grey, turn, frame.size_px, frame.grey.copy(), flags,
                                 cv2.BORDER_TRANSPARENT)  # fmt: skip
    aligned = cv2.perspectiveTransform(grid + _flow(frame.grey, turned), turn)
    return min(aligned, plain, key=lambda origins: _misfit(origins, frame, other))


def _flow(grey: np.ndarray, other: np.ndarray) -> np.ndarray:
    dis = cv2.DISOpticalFlow_create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    dis.setFinestScale(1)  # half the frame's size. At a quarter, a mug moves with its table
    dis.setVariationalRefinementIterations(0)  # it doubles the time, and smears things' outlines
    return dis.calc(grey, other, None)


def _misfit(origins: np.ndarray, frame: VideoFrame, other: VideoFrame) -> float:
    """The mean photometric error over the pixels that both frames show, since a wrong flow can
    match any bare wall to any other."""
    inside = cv2.inRange(origins, (0, 0), tuple(side - 1 for side in other.size_px))
    errors = cv2.absdiff(cv2.remap(other.grey, origins, None, cv2.INTER_LINEAR), frame.grey)
    return cv2.mean(errors, inside)[0] if inside.mean() > 255 / 4 else np.inf


def _homography(frame: VideoFrame, other: VideoFrame) -> np.ndarray | None:
    orb = cv2.ORB_create(CORNERS, nlevels=3, edgeThreshold=12, patchSize=21, fastThreshold=6)
    (own, codes), (theirs, others) = (orb.detectAndCompute(f.grey, None) for f in (frame, other))
    if min(len(own), len(theirs)) < LEAST_CORNERS:
        return None
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(codes, others)
    if len(matches) < LEAST_CORNERS:
        return None
    pairs = np.array([(own[m.queryIdx].pt, theirs[m.trainIdx].pt) for m in matches], np.float32)
    turn, inliers = cv2.findHomography(pairs[:, 0], pairs[:, 1], cv2.USAC_FAST, 4.0)
    return turn if turn is not None and inliers.sum() >= LEAST_CORNERS else None
