"""A low robot in a simulated room, with its arm in view, a crooked camera and a late clock."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import open3d
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from scene_llm_ros.api import Frame, SceneObject
from scene_llm_ros.geometry.poses import BODY_FROM_OPTICAL, inverse, transformed
from scene_llm_ros.sim.flat import Flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import CAMERA, PERIOD_NS
from scene_llm_ros.sim.render import Renderer
from scene_llm_ros.sim.walk import walk
from training.data.forms.drivers import LINK, OPTICAL, REALSENSE, millimetres
from training.data.forms.messages import Messages, Record

HEIGHT_M = 0.4
LATE_NS = 30_000_000
CROOKED = Rotation.from_rotvec(math.radians(2) * np.array([1, 1, 1]) / math.sqrt(3)).as_matrix()
NEAR_M = 0.1
JOINTS = "shoulder", "elbow", "wrist"
ARM_RADIUS_M, HAND_M = 0.035, (0.1, 0.1, 0.06)
VOLUMES = "shoulder elbow 0.07; elbow wrist 0.07; wrist 0.13"
"""The arm's ignored volumes, with some margin, as the docs advise."""


def joints_at(stamp_ns: int) -> np.ndarray:
    """In the camera's body frame. The arm sways."""
    sway = math.sin(stamp_ns / 3e9)
    return np.array([(0.05, -0.15, -0.2), (0.35, -0.2, -0.05), (0.55, 0.08 * sway - 0.1, -0.1)])


def robot_records(m: Messages, flat: Flat, faults: bool) -> Iterator[Record]:
    """Without `faults` it has no arm, and its mounting and its stamps are true. With them, colour
    is stamped late, and depth is not."""
    poses, random = walk(flat, HEIGHT_M), np.random.default_rng(abs(flat.seed))
    renderer, mounting = Renderer(flat, CAMERA), BODY_FROM_OPTICAL.copy()
    mounting[:3, :3] = (CROOKED if faults else np.eye(3)) @ mounting[:3, :3]
    yield "/tf_static", PERIOD_NS, m.tf(0, (LINK, OPTICAL, mounting))
    for index, pose in enumerate([*poses, poses[-1]], 1):
        stamp_ns, body = index * PERIOD_NS, pose @ inverse(BODY_FROM_OPTICAL)
        arm = [(LINK, name, _at(p)) for name, p in zip(JOINTS, joints_at(stamp_ns), strict=True)]
        yield "/tf", stamp_ns, m.tf(stamp_ns, ("map", LINK, body), *arm)
        if index > len(poses):
            return
        rgb, depth_m, _ = renderer.render(pose)
        if faults:
            _draw_arm(rgb, depth_m, transformed(inverse(BODY_FROM_OPTICAL), joints_at(stamp_ns)))
        rgb, depth_m = with_noise(rgb, depth_m, random)
        color, depth = (m.header(OPTICAL, stamp_ns + late) for late in (LATE_NS * faults, 0))
        yield f"{REALSENSE}/color/camera_info", stamp_ns, m.info(color, CAMERA)
        yield f"{REALSENSE}/color/image_raw", stamp_ns, m.image(color, rgb, "rgb8")
        image = m.image(depth, millimetres(depth_m), "16UC1")
        yield f"{REALSENSE}/aligned_depth_to_color/image_raw", stamp_ns, image


def is_of_arm(entry: SceneObject, frames: list[Frame], truth: Sequence[SceneObject]) -> bool:
    """Whether most of the object lies where the forearm or hand has been, and on no true object.

    Both tests are needed, since the simulated arm passes through furniture.
    """
    assert entry.voxels is not None
    points = entry.voxels.points
    places = []
    for frame in frames:
        _, elbow, wrist = joints_at(frame.stamp_ns)
        body = frame.map_from_camera @ inverse(BODY_FROM_OPTICAL)
        places.append(transformed(body, np.linspace(elbow, wrist, 8)))
    near = cKDTree(np.concatenate(places)).query(points)[0] < NEAR_M
    for box in (own.box.grown(NEAR_M) for own in truth):
        near &= (np.abs(points - box.center) > np.divide(box.size, 2)).any(axis=1)
    return bool(near.mean() > 0.5)


def _at(position: np.ndarray) -> np.ndarray:
    pose = np.eye(4)
    pose[:3, 3] = position
    return pose


def _draw_arm(rgb: np.ndarray, depth_m: np.ndarray, joints: np.ndarray) -> None:
    shapes, scene = open3d.geometry.TriangleMesh, open3d.t.geometry.RaycastingScene()
    parts = [shapes.create_box(*HAND_M).translate(joints[-1] - np.divide(HAND_M, 2))]
    for start, end in pairwise(joints):
        turn = Rotation.align_vectors([end - start], [(0, 0, 1)])[0].as_matrix()
        rod = shapes.create_cylinder(ARM_RADIUS_M, np.linalg.norm(end - start))
        parts.append(rod.rotate(turn).translate((start + end) / 2))
    for part in parts:
        scene.add_triangles(open3d.t.geometry.TriangleMesh.from_legacy(part))
    rays = CAMERA.unproject(np.ones(depth_m.shape))
    hits = scene.cast_rays(open3d.core.Tensor(np.dstack([0 * rays, rays]).astype("f4", "C")))
    shows = hits["t_hit"].numpy() < depth_m
    paint = np.array([(40, 40, 45), (235, 120, 20), (220, 220, 225)])
    light = 0.5 + 0.5 * np.abs(hits["primitive_normals"].numpy()[shows, 2:])
    rgb[shows] = paint[hits["geometry_ids"].numpy()[shows]] * light
    depth_m[shows] = hits["t_hit"].numpy()[shows]
