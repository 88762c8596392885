"""Spoiling a real recording as a careless hand and a busy room would. The poses stay true."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.api import Frame
from scene_llm_ros.geometry.poses import inverse

BODY_RADIUS_M, BODY_HEIGHT_M = 0.24, 1.75

Spoiler = Callable[[Sequence[Frame], np.random.Generator], Iterator[Frame]]


def blurred(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """Smeared by up to 5% of the width, with an exposure that hunts, and sensor noise."""
    for frame in frames:
        side = int(rng.uniform(0.01, 0.05) * frame.camera.width) | 1
        kernel, angle = np.zeros((side, side), np.float32), rng.uniform(0, math.pi)
        reach = side // 2 * np.array([math.cos(angle), math.sin(angle)])
        cv2.line(kernel, *(np.rint(side // 2 + end).astype(int) for end in (reach, -reach)), 1.0)
        rgb = cv2.filter2D(frame.rgb, cv2.CV_32F, kernel / kernel.sum()) * rng.uniform(0.6, 1.3)
        rgb += 4 * rng.standard_normal((*rgb.shape[:2], 1), np.float32)
        yield replace(frame, rgb=rgb.clip(0, 255).astype(np.uint8))


def rolled(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """Swinging 40 degrees each way about the line of sight, every 30 frames."""
    phase = rng.uniform(0, math.tau)
    for index, frame in enumerate(frames):
        yield roll(frame, math.radians(40) * math.sin(phase + index * math.tau / 30))


def roll(frame: Frame, angle_rad: float) -> Frame:
    turn = np.eye(4)
    turn[:3, :3] = Rotation.from_euler("z", angle_rad).as_matrix()
    lens, size = np.reshape(frame.camera.matrix, (3, 3)), frame.depth_m.shape[::-1]
    warp = (lens @ turn[:3, :3] @ np.linalg.inv(lens))[:2]
    return replace(
        frame,
        rgb=cv2.warpAffine(frame.rgb, warp, size, borderMode=cv2.BORDER_REPLICATE),
        depth_m=cv2.warpAffine(frame.depth_m, warp, size, flags=cv2.INTER_NEAREST),
        map_from_camera=frame.map_from_camera @ inverse(turn),
    )


def sheared(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """A rolling shutter: colour's rows are read over 30 ms of a turn, and depth's at once."""
    for frame in frames:
        camera = frame.camera
        slant = math.radians(rng.normal(0, 40)) * 0.03 * camera.fx / camera.height
        warp, size = (
            np.array([[1, slant, -slant * camera.cy], [0, 1, 0]]),
            frame.depth_m.shape[::-1],
        )
        yield replace(
            frame, rgb=cv2.warpAffine(frame.rgb, warp, size, borderMode=cv2.BORDER_REPLICATE)
        )


def crowded(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """One figure after another, in a loud shirt, walks across the view 0.9 to 1.8 m away."""
    rays = frames[0].camera.unproject(np.ones_like(frames[0].depth_m)).astype(np.float32)
    left_s, stamp_ns = 0.0, frames[0].stamp_ns
    for frame in frames:
        turn, eye = frame.map_from_camera[:3, :3].astype("f4"), frame.map_from_camera[:3, 3]
        gap_s, stamp_ns = (frame.stamp_ns - stamp_ns) / 1e9, frame.stamp_ns
        if (left_s := left_s - gap_s) <= 0:
            ahead = turn[:2, 2] / np.linalg.norm(turn[:2, 2])
            side = rng.choice([-1, 1]) * np.array([ahead[1], -ahead[0]])
            range_m, speed = rng.uniform(0.9, 1.8), rng.uniform(0.2, 1.0)
            goal, left_s = eye[:2] + range_m * (ahead + 0.8 * side), 1.6 * range_m / speed
            cloth = rng.integers(0, 255, (40, 32, 3), np.uint8)
        # Each ray meets an upright cylinder, whose cloth is fixed to it.
        x, y, z = np.moveaxis(rays @ turn.T, -1, 0)
        ox, oy = (eye[:2] - (goal - side * speed * left_s)).astype("f4")
        a, b = x * x + y * y + 1e-9, ox * x + oy * y
        room = b * b - a * (ox * ox + oy * oy - BODY_RADIUS_M**2)
        depth_m = (-b - np.sqrt(np.maximum(room, 0))) / a
        height = (np.float32(eye[2]) + depth_m * z) / BODY_HEIGHT_M
        around = np.arctan2(oy + depth_m * y, ox + depth_m * x) / math.tau + 0.5
        shirt = cv2.remap(cloth, around * 31, height * 39, cv2.INTER_LINEAR)
        shown = (room > 0) & (depth_m > 0.3) & (height > 0) & (height < 1)
        shown &= (frame.depth_m == 0) | (depth_m < frame.depth_m)
        rgb = np.where(shown[..., None], shirt, frame.rgb)
        yield replace(frame, rgb=rgb, depth_m=np.where(shown, depth_m, frame.depth_m))


def noisy(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """A stereo camera's depth: waves that grow with the square of the range, to 4 cm at 2 m."""
    for frame in frames:
        coarse = rng.standard_normal((30, 40), np.float32)
        waves = cv2.resize(coarse, frame.depth_m.shape[::-1], interpolation=cv2.INTER_CUBIC)
        yield replace(frame, depth_m=frame.depth_m * (1 + 0.01 * frame.depth_m * waves))


def covered(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """A hand is over the lens for a tenth of the time, twice."""
    starts = rng.uniform(0.2, 0.35), rng.uniform(0.55, 0.7)
    for index, frame in enumerate(frames):
        is_covered = any(0 <= index / len(frames) - start < 0.1 for start in starts)
        yield (
            replace(frame, rgb=frame.rgb // 20, depth_m=frame.depth_m * 0) if is_covered else frame
        )


def hurried(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    """Half of the frames are dropped, at random."""
    return (frame for frame in frames if rng.random() < 0.5)


def everything(frames: Sequence[Frame], rng: np.random.Generator) -> Iterator[Frame]:
    for spoil in (crowded, rolled, sheared, noisy):
        frames = list(spoil(frames, rng))
    return blurred(frames, rng)


SPOILERS: dict[str, Spoiler] = {"clean": lambda frames, _: iter(frames)} | {
    own.__name__: own
    for own in (blurred, rolled, sheared, crowded, noisy, covered, hurried, everything)
}
