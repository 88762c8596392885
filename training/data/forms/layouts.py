"""Frames as the public data sets lay them out, and fused into one cloud."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import open3d

from scene_llm_ros.api import Camera, Frame
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.inputs.folders.numbered import KINECT_COLOR_FROM_DEPTH
from training.data.forms import optics
from training.data.forms.drivers import millimetres

FUSED_M = 4.0


def scannet(frames: Iterable[Frame], folder: Path, step: int) -> None:
    """Colour is 1296x968, and depth 640x480. Frame numbers are `step` apart."""
    for name in ("color", "depth", "pose", "intrinsic"):
        (folder / name).mkdir(parents=True)
    for index, frame in enumerate(frames):
        number, color = index * step, frame.camera.resized(1296, 968)
        _save(folder / f"color/{number}.jpg", cv2.resize(frame.rgb, (1296, 968), None, 0, 0, 2))
        _save(folder / f"depth/{number}.png", millimetres(frame.depth_m))
        np.savetxt(folder / f"pose/{number}.txt", frame.map_from_camera, "%f")
        for name, camera in (("color", color), ("depth", frame.camera)):
            matrix = np.eye(4)
            matrix[:3, :3] = np.reshape(camera.matrix, (3, 3))
            np.savetxt(folder / f"intrinsic/intrinsic_{name}.txt", matrix, "%f")


def replica(frames: Iterable[Frame], folder: Path, step: int) -> None:
    """Its numbers have no gaps."""
    (folder / "results").mkdir(parents=True)
    poses = []
    for number, frame in enumerate(frames):
        _save(folder / f"results/frame{number:06d}.jpg", frame.rgb)
        _save(
            folder / f"results/depth{number:06d}.png", np.rint(frame.depth_m * 6553.5).astype("u2")
        )
        poses.append(frame.map_from_camera.ravel())
    np.savetxt(folder / "traj.txt", poses)
    own = frame.camera
    camera = {"w": own.width, "h": own.height, "fx": own.fx, "fy": own.fy, "cx": own.cx}
    camera |= {"cy": own.cy, "scale": 6553.5}
    (folder.parent / "cam_params.json").write_text(json.dumps({"camera": camera}))


def seven_scenes(frames: Iterable[Frame], folder: Path, step: int) -> None:
    """As it is published: no calibration, and the depth and the poses of the depth camera."""
    folder.mkdir(parents=True)
    color, depth = (Camera(640, 480, focal, focal, 320, 240) for focal in (525, 585))
    for index, frame in enumerate(frames):
        name = f"frame-{index * step:06d}"
        readings = millimetres(optics.depth_from(frame, depth, KINECT_COLOR_FROM_DEPTH))
        _save(folder / f"{name}.color.png", optics.seen_by(frame, color)[0])
        _save(folder / f"{name}.depth.png", np.where(readings > 0, readings, 65535).astype("u2"))
        pose = frame.map_from_camera @ KINECT_COLOR_FROM_DEPTH
        np.savetxt(folder / f"{name}.pose.txt", pose, "%.7e", "\t", "\t\r\n")


LAYOUTS: dict[str, Callable[[Iterable[Frame], Path, int], None]] = {
    "scannet": scannet,
    "replica": replica,
    "seven_scenes": seven_scenes,
}


def fuse(frames: Iterable[Frame], path: Path, voxel_m: float) -> None:
    """By the stem of `path`: every frame's "points", pooled in voxels, or a TSDF's "mesh"."""
    if path.stem == "points":
        cloud, vectors = open3d.geometry.PointCloud(), open3d.utility.Vector3dVector
        for frame in frames:
            near = frame.valid & (frame.depth_m < FUSED_M)
            part = open3d.geometry.PointCloud(vectors(replace(frame).points[near]))
            part.colors = vectors(frame.rgb[near] / 255)
            cloud += part.voxel_down_sample(voxel_m)
        open3d.io.write_point_cloud(str(path), cloud.voxel_down_sample(voxel_m))
        return
    tensor, image = open3d.core.Tensor, open3d.t.geometry.Image
    grid = open3d.t.geometry.VoxelBlockGrid(
        ("tsdf", "weight", "color"), (open3d.core.float32,) * 3, (1, 1, 3), voxel_m, 8, 100_000
    )
    for frame in frames:
        depth, color = (image(tensor(own)) for own in (millimetres(frame.depth_m), frame.rgb))
        lens, pose = np.reshape(frame.camera.matrix, (3, 3)), inverse(frame.map_from_camera)
        view = tensor(lens), tensor(pose), 1000.0, FUSED_M, 4.0
        grid.integrate(grid.compute_unique_block_coordinates(depth, *view), depth, color, *view)
    open3d.io.write_triangle_mesh(str(path), grid.extract_triangle_mesh(1.0).to_legacy())


def _save(path: Path, image: np.ndarray) -> None:
    cv2.imencode(path.suffix, image[..., ::-1] if image.ndim == 3 else image)[1].tofile(path)
