"""Coming back to a place in another map frame."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import pose_from
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sim.changes import next_visit
from scene_llm_ros.sim.flat import Flat
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import PERIOD_NS, VISIT_NS
from scene_llm_ros.sim.render import Renderer
from scene_llm_ros.sim.walk import walk
from training.data.flats import LIGHTS, MOVES, POSE_NOISE_DEG, POSE_NOISE_M, pose_error

OFFSET_M, MAX_RISE_M, MAX_TILT_DEG = 5.0, 1.0, 2.0
WALK_STEP, RETURN_FRAMES = 3, 6

Visit = tuple[Flat, Iterator[tuple[Frame, np.ndarray]]]
"""Each frame comes with the item ID of each of its pixels."""


def other_frame(random: np.random.Generator) -> np.ndarray:
    """`today_from_saved`: any yaw, 5 m sideways, another height and a little tilt."""
    yaw, way, axis = random.uniform(-math.pi, math.pi, 3)
    tilt = math.radians(random.uniform(0, MAX_TILT_DEG))
    turn = Rotation.from_rotvec([tilt * math.cos(axis), tilt * math.sin(axis), 0])
    rise_m = random.uniform(-MAX_RISE_M, MAX_RISE_M)
    offset = OFFSET_M * math.cos(way), OFFSET_M * math.sin(way), rise_m
    return pose_from(offset, (turn * Rotation.from_euler("z", yaw)).as_quat())


def in_frame(frames: Iterable[Frame], move: np.ndarray, later_ns: int = 0) -> Iterator[Frame]:
    for frame in frames:
        pose = move @ frame.map_from_camera
        yield replace(frame, map_from_camera=pose, stamp_ns=frame.stamp_ns + later_ns)


def first_visit(seed: int, camera: Camera) -> Visit:
    """All round a living room. The seeds share one recipe and a few dozen models."""
    flat = make_flat(seed)
    return flat, _filmed(flat, walk(flat)[::WALK_STEP], camera, 0)


def return_visit(seed: int, camera: Camera) -> Visit:
    """A few other views of it, from anywhere on the round, under another light. One thing was
    taken, up to three were moved and one was brought."""
    flat = next_visit(make_flat(seed), moves=MOVES).flat
    poses = walk(flat)[1::WALK_STEP]
    first = np.random.default_rng(seed).integers(max(len(poses) - RETURN_FRAMES, 0) + 1)
    return flat, _filmed(flat, poses[first : first + RETURN_FRAMES], camera, 1)


def _filmed(
    flat: Flat, poses: list[np.ndarray], camera: Camera, visit: int
) -> Iterator[tuple[Frame, np.ndarray]]:
    renderer, random = Renderer(flat, camera), np.random.default_rng([flat.seed, visit])
    light = np.array(list(LIGHTS.values())[(flat.seed + visit) % len(LIGHTS)], "f4")
    for index, pose in enumerate(poses, 1):
        rgb, depth_m, ids = renderer.render(pose)
        rgb, depth_m = with_noise(rgb * light, depth_m, random)
        believed = pose @ pose_error(POSE_NOISE_M, POSE_NOISE_DEG, random)
        stamp_ns = visit * VISIT_NS + index * WALK_STEP * PERIOD_NS
        yield Frame(stamp_ns, rgb, depth_m, camera, believed), ids
