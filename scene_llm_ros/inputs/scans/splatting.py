"""Drawing points as a camera would see the surface that they sample. It needs no display."""

from typing import NamedTuple

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.inputs.scans.surface import Surface

NEAR_M, FAR_M = 0.05, 8.0
COVER = 0.9  # the radius of a splat, in point spacings
MAX_REACH_PX = 12
SAME_SURFACE_M = 0.03  # this plus three point spacings is the thickness of a scanned surface
UNSCANNED_GREY = 128
MAX_BLUR_PX = 3.0
SHARPENING, SHARPENING_PX = 1.5, 2.5
GRAIN_LEVELS = 2.5


def nearest(
    points: np.ndarray, spacing_m: float, camera: Camera, map_from_camera: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The index, pixel and depth of each point that shows, and the pixels that are covered."""
    pose = inverse(map_from_camera).astype(np.float32)
    own = points @ pose[:3, :3].T + pose[:3, 3]
    ahead = np.flatnonzero((own[:, 2] > NEAR_M) & (own[:, 2] < FAR_M))
    inside, rows, columns = camera.project(own[ahead])
    indices, pixels = ahead[inside], rows * camera.width + columns
    depth_m = own[indices, 2]
    reaches = np.clip(np.rint(COVER * spacing_m * camera.fx / depth_m), 0, MAX_REACH_PX)
    front_m = np.full((camera.height, camera.width), np.inf, np.float32)
    for reach in np.unique(reaches).astype(int):
        layer, chosen = np.full(front_m.size, np.inf, np.float32), reaches == reach
        np.minimum.at(layer, pixels[chosen], depth_m[chosen])
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1,) * 2)
        front_m = np.minimum(front_m, cv2.erode(layer.reshape(front_m.shape), disc))
    shows = depth_m < front_m.ravel()[pixels] + SAME_SURFACE_M + 3 * spacing_m + 0.01 * depth_m
    return indices[shows], pixels[shows], depth_m[shows], front_m < FAR_M


class Rendering(NamedTuple):
    rgb: np.ndarray
    """Inpainted where nothing was scanned."""
    depth_m: np.ndarray
    """0 where nothing was scanned."""
    indices: np.ndarray
    """Of a point that each pixel shows, where it has depth."""


def render(surface: Surface, camera: Camera, map_from_camera: np.ndarray) -> Rendering:
    shape = camera.height, camera.width
    indices, pixels, depths_m, covered = nearest(
        surface.points, surface.spacing_m, camera, map_from_camera
    )
    channels = np.zeros((len(indices), 3)) if surface.colors is None else surface.colors[indices]
    counts, *sums = (
        np.bincount(pixels, weights, shape[0] * shape[1]).reshape(shape).astype(np.float32)
        for weights in (None, depths_m, *channels.T)
    )
    if not len(indices):
        return Rendering(np.full((*shape, 3), UNSCANNED_GREY, np.uint8), counts, counts.astype(int))
    # A hole takes the nearest point's depth, since interpolation would join two objects.
    _, labels = cv2.distanceTransformWithLabels(
        (counts == 0).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    depth_m = (sums[0][counts > 0] / counts[counts > 0])[labels - 1] * covered
    depth_m = cv2.medianBlur(depth_m, 5)
    shown = np.zeros(counts.size, int)
    shown[pixels] = indices
    shown = shown[counts.ravel() > 0][labels - 1]
    if surface.colors is None:
        return Rendering(_shaded(depth_m), depth_m, shown)
    # Blur it: the networks were trained on photographs, and take point noise for cakes and towels.
    grain_px = min(surface.spacing_m * camera.fx / float(np.median(depths_m)), MAX_BLUR_PX)
    rgb = cv2.GaussianBlur(_filled(np.dstack(sums[1:]), counts), (0, 0), grain_px)
    return Rendering(_like_a_photograph(rgb), depth_m, shown)


def _like_a_photograph(rgb: np.ndarray) -> np.ndarray:
    """An unsharp mask and a sensor's grain. Fusing frames smears edges, and the detectors' scores
    fall on a picture that is soft all over."""
    rgb = rgb + SHARPENING * (rgb - cv2.GaussianBlur(rgb, (0, 0), SHARPENING_PX))
    grain = np.random.default_rng(0).normal(0, GRAIN_LEVELS, (*rgb.shape[:2], 1))
    return np.rint(rgb + grain).clip(0, 255).astype(np.uint8)


def _filled(sums: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The mean at each pixel. An empty pixel takes the mean of an ever wider neighbourhood."""
    weights = np.minimum(counts, 1)[..., None]
    means = sums / np.maximum(counts, 1e-9)[..., None]
    if min(counts.shape) < 4:
        return weights * means + (1 - weights) * sums.sum(axis=(0, 1)) / counts.sum()
    coarse = _filled(4 * cv2.pyrDown(weights * means), 4 * cv2.pyrDown(weights[..., 0]))
    return weights * means + (1 - weights) * cv2.pyrUp(coarse, dstsize=counts.shape[::-1])


def _shaded(depth_m: np.ndarray) -> np.ndarray:
    """Lit from the camera and from above, for a scan with no colours."""
    down, across = np.gradient(300 * np.log(cv2.GaussianBlur(depth_m, (0, 0), 2) + 1e-3))
    light = (0.8 - 0.5 * down + 0.2 * across) / np.sqrt(1 + down**2 + across**2)
    grey = np.where(depth_m > 0, np.clip(60 + 180 * light, 0, 255), 0).astype(np.uint8)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)
