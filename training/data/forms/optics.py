"""A frame as another camera would have taken it. None of this uses the product's own optics."""

import cv2
import numpy as np
import open3d

from scene_llm_ros.api import Camera, Frame

BREAK_M = 0.05  # a depth step above this plus 3% of the range is an edge, not a slope


def seen_by(frame: Frame, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Colour and depth from the same place, through another pinhole."""
    warp = (np.reshape(camera.matrix, (3, 3)) @ np.linalg.inv(_matrix(frame)))[:2]
    size = camera.width, camera.height
    rgb = cv2.warpAffine(frame.rgb, warp, size, flags=cv2.INTER_CUBIC)
    return rgb, cv2.warpAffine(frame.depth_m, warp, size, flags=cv2.INTER_NEAREST)


def bent(frame: Frame, coefficients: list[float]) -> tuple[np.ndarray, np.ndarray]:
    """Colour and depth through a plumb_bob lens."""
    matrix, (height, width) = _matrix(frame), frame.depth_m.shape
    pixels = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype("f4")
    sources = cv2.undistortPoints(
        pixels.reshape(-1, 1, 2), matrix, np.array(coefficients), P=matrix
    )
    sources = sources.reshape(pixels.shape)
    rgb = cv2.remap(frame.rgb, sources, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return rgb, cv2.remap(frame.depth_m, sources, None, cv2.INTER_NEAREST)


def depth_from(frame: Frame, camera: Camera, color_from_depth: np.ndarray) -> np.ndarray:
    """What a depth camera in another place measures, by casting its rays at the frame's surface."""
    z = frame.depth_m
    corners = np.arange(z.size, dtype=np.uint32).reshape(z.shape)
    a, b, c, d = corners[:-1, :-1], corners[:-1, 1:], corners[1:, :-1], corners[1:, 1:]
    triangles = np.concatenate([np.dstack(own).reshape(-1, 3) for own in ((a, b, c), (b, d, c))])
    low, high = z.ravel()[triangles].min(axis=1), z.ravel()[triangles].max(axis=1)
    triangles = triangles[(low > 0) & (high - low < BREAK_M + 0.03 * low)]
    scene = open3d.t.geometry.RaycastingScene()
    points = frame.camera.unproject(z).reshape(-1, 3).astype("f4", "C")
    scene.add_triangles(open3d.core.Tensor(points), open3d.core.Tensor(triangles))
    rays = camera.unproject(np.ones((camera.height, camera.width))) @ color_from_depth[:3, :3].T
    rays = np.concatenate(np.broadcast_arrays(color_from_depth[:3, 3], rays), axis=-1, dtype="f4")
    hits = scene.cast_rays(open3d.core.Tensor(np.ascontiguousarray(rays)))
    return np.nan_to_num(hits["t_hit"].numpy(), posinf=0)


def _matrix(frame: Frame) -> np.ndarray:
    return np.reshape(frame.camera.matrix, (3, 3))
