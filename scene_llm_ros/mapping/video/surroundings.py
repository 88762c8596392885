"""Predicting where an object of an earlier keyframe is now, from the features around it."""

import cv2
import numpy as np

from scene_llm_ros.geometry.images import grown
from scene_llm_ros.mapping.video.keyframe_bank import KeyframeFeatures

CELLS = 4  # grid cells across one patch, for comparing positions
LEAST_COSINE = 0.5
NEIGHBOURS = 16  # matched patches around a thing, besides those on it
LEAST_INLIERS = 7
SLACK_PATCHES = 1.0
MAX_ZOOM = 3.0
SEEN_SHARE = 0.15  # this share of each mask must lie in the other keyframe's view


def _grid_size(features: KeyframeFeatures) -> tuple[int, int]:
    """Width and height, in square cells."""
    scale = CELLS * features.patches.shape[1] / max(features.shape)
    return round(scale * features.shape[1]), round(scale * features.shape[0])


def coarse(mask: np.ndarray, features: KeyframeFeatures) -> np.ndarray:
    """The mask on the coarse grid, dilated by the error of a patch match."""
    size = _grid_size(features)
    cover = cv2.resize(mask.view(np.uint8) * np.uint8(255), size, interpolation=cv2.INTER_AREA)
    return grown(cover >= min(128, cover.max()), CELLS // 2)


class Surroundings:
    """The patches of two keyframes that are each other's best match."""

    def __init__(self, earlier: KeyframeFeatures, later: KeyframeFeatures) -> None:
        rows, columns, width = later.patches.shape
        before, now = (s.patches.reshape(-1, width).astype(np.float32) for s in (earlier, later))
        cosines = cv2.gemm(before, now, 1, None, 0, flags=cv2.GEMM_2_T)
        each, best = np.arange(len(before)), cosines.argmax(axis=1)
        mutual = (cosines.argmax(axis=0)[best] == each) & (cosines[each, best] >= LEAST_COSINE)
        centres = (np.stack([each % columns, each // columns], axis=1) + 0.5) / (columns, rows)
        self._size = _grid_size(later)
        self._from = (centres[mutual] * _grid_size(earlier)).astype("f4")
        self._to = (centres[best[mutual]] * self._size).astype("f4")

    def overlaps(self, old: np.ndarray, masks: list[np.ndarray]) -> np.ndarray:
        """The IoU of each later mask with the place of an earlier one. NaN if that is not found.

        All are `coarse`.
        """
        if (affine := self._affine(old)) is None:
            return np.full(len(masks), np.nan)
        place, view = (
            cv2.warpAffine(own.view(np.uint8), affine, self._size).view(bool)
            for own in (old, np.ones_like(old))
        )
        whole = old.sum() * abs(np.linalg.det(affine[:, :2]))
        ious = np.zeros(len(masks))
        for index, mask in enumerate(masks):
            shared, own = (mask & place).sum(), max((mask & view).sum(), SEEN_SHARE * mask.sum())
            ious[index] = shared / (own + max(place.sum(), SEEN_SHARE * whole) - shared)
        return ious

    def _affine(self, old: np.ndarray) -> np.ndarray | None:
        if len(self._from) < LEAST_INLIERS:
            return None
        gaps = cv2.distanceTransform((~old).view(np.uint8), cv2.DIST_L2, 3)
        gaps = gaps[tuple(self._from[:, ::-1].astype(int).T)]
        near = np.argsort(gaps, kind="stable")[: NEIGHBOURS + np.count_nonzero(gaps == 0)]
        affine, inliers = cv2.estimateAffinePartial2D(
            self._from[near], self._to[near], ransacReprojThreshold=SLACK_PATCHES * CELLS
        )
        if affine is None or inliers.sum() < max(LEAST_INLIERS, 0.4 * len(near)):
            return None
        zoom = np.hypot(*affine[0, :2])
        return affine if 1 / MAX_ZOOM < zoom < MAX_ZOOM and affine[0, 0] > 0 else None
