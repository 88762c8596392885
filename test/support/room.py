"""A room of boxes, ray-cast exactly, for testing geometry apart from the networks."""

import numpy as np
import open3d

from scene_llm_ros.api import Camera, Frame
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import Observation, View

CAMERA = Camera(320, 240, 260.0, 260.0, 159.5, 119.5)
# Each box is its low corner and its size.
FLOOR = ((-6, -6, -0.1), (12, 12, 0.1))
WALL = ((-6, 3, 0), (12, 0.1, 2.6))


def look_at(eye, target):
    forward = np.subtract(target, eye) / np.linalg.norm(np.subtract(target, eye))
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right)
    pose = np.eye(4)
    pose[:3] = np.stack([right, np.cross(forward, right), forward, eye], axis=1)
    return pose


def render(boxes, eye, target, stamp_ns=0, camera=CAMERA):
    """A frame, and the mask of each named box."""
    scene = open3d.t.geometry.RaycastingScene()
    for low, size in boxes.values():
        mesh = open3d.geometry.TriangleMesh.create_box(*size).translate(low)
        scene.add_triangles(open3d.t.geometry.TriangleMesh.from_legacy(mesh))
    pose = look_at(eye, target)
    x, y = np.meshgrid(np.arange(camera.width) - camera.cx, np.arange(camera.height) - camera.cy)
    rays = np.stack([x / camera.fx, y / camera.fy, np.ones_like(x)], axis=-1)
    rays = np.concatenate([np.broadcast_to(eye, rays.shape), rays @ pose[:3, :3].T], axis=-1)
    hits = scene.cast_rays(open3d.core.Tensor(rays.astype(np.float32)))
    rgb, depth_m = np.full((*x.shape, 3), 128, np.uint8), hits["t_hit"].numpy()
    frame = Frame(stamp_ns, rgb, np.where(depth_m < 8, depth_m, np.float32(0)), camera, pose)
    ids = hits["geometry_ids"].numpy()
    return frame, {name: (ids == index) & frame.valid for index, name in enumerate(boxes)}


def observe(frame, mask, label=None, vote=0.3):
    """As if the open detector had given `label` that chance. Each label has its own texture."""
    voxels = Voxels.from_points(frame.points[mask], frame.rgb[mask])
    view = View(frame.stamp_ns, 0.5 * np.linalg.norm(np.ptp(voxels.points, axis=0)) ** 0.5, b"")
    texture = 1 + np.random.default_rng(list((label or "").encode())).standard_normal(64, "f4")
    return Observation(mask, voxels, texture, view, 0.7, None, {label: vote} if label else {})
