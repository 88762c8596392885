"""Ray casting a flat into colour, depth and instance masks. It needs no display and no GPU."""

import cv2
import numpy as np
import open3d
from scipy.spatial.transform import Rotation

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.sim import decor
from scene_llm_ros.sim.flat import WALL_HEIGHT_M, Flat
from scene_llm_ros.sim.meshes import piece_surfaces

AMBIENT, SKY, HEADLIGHT, LAMP = 0.42, 0.1, 0.22, 0.4  # shares of the light
SHADOW_STEP_PX = 3  # shadows are cast this coarsely, which also softens them


class Renderer:
    def __init__(self, flat: Flat, camera: Camera) -> None:
        random = np.random.default_rng(abs(flat.seed))
        owned = [(0, surface) for surface in decor.building(flat, random)]
        for item in flat.items:
            turn = Rotation.from_euler("z", item.yaw).as_matrix()
            parts = piece_surfaces(item.piece) if item.piece else decor.picture(item.size, random)
            owned += [(item.id, surface.placed(turn, item.position)) for surface in parts]
        surfaces = [surface for _, surface in owned]
        corners, self._normals, self._uvs = (
            np.concatenate([getattr(surface, name) for surface in surfaces], dtype=np.float32)
            for name in ("corners", "normals", "uvs")
        )
        self._surface_of = np.repeat(np.arange(len(surfaces)), [len(s.corners) for s in surfaces])
        self._owners = np.array([owner for owner, _ in owned], np.uint16)
        # Every texture lies in one array, so that a whole image is looked up at once.
        self._texels = np.concatenate([surface.texture.reshape(-1, 3) for surface in surfaces])
        self._shapes = np.array([surface.texture.shape[:2] for surface in surfaces])
        self._starts = np.cumsum(self._shapes.prod(axis=1)) - self._shapes.prod(axis=1)
        self._scene = open3d.t.geometry.RaycastingScene()
        indices = np.arange(3 * len(corners), dtype=np.uint32).reshape(-1, 3)
        self._scene.add_triangles(
            open3d.core.Tensor(corners.reshape(-1, 3)), open3d.core.Tensor(indices)
        )
        self._rooms = [room.inside for room in flat.rooms]
        self._rays = camera.unproject(np.ones((camera.height, camera.width))).astype("f4", "C")

    def render(
        self, map_from_camera: np.ndarray, lit: bool = True
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """RGB, depth in metres, and each pixel's item ID, which is 0 on the building.

        If it is not `lit`, the colours are the materials' own.
        """
        eye = map_from_camera[:3, 3].astype(np.float32)
        rays = self._rays @ map_from_camera[:3, :3].T.astype(np.float32)
        hits = self._scene.cast_rays(_tensor(eye, rays))
        depth_m = np.nan_to_num(hits["t_hit"].numpy(), posinf=0)  # each ray is 1 long along z
        triangles = np.where(depth_m > 0, hits["primitive_ids"].numpy(), 0)
        u, v = np.moveaxis(hits["primitive_uvs"].numpy(), -1, 0)
        weights = np.stack([1 - u - v, u, v], axis=-1)
        normals, uvs = (
            np.einsum("hwc,hwcn->hwn", weights, a[triangles]) for a in (self._normals, self._uvs)
        )
        surfaces = self._surface_of[triangles]
        if not lit:
            return self._albedo(surfaces, uvs), depth_m, self._owners[surfaces]
        light = self._light(eye + depth_m[..., None] * rays, _unit(normals), _unit(rays))
        rgb = np.clip(self._albedo(surfaces, uvs) * light[..., None], 0, 255).astype(np.uint8)
        return cv2.GaussianBlur(rgb, (3, 3), 0.6), depth_m, self._owners[surfaces]  # as a lens does

    def _albedo(self, surfaces: np.ndarray, uvs: np.ndarray) -> np.ndarray:
        heights, widths = self._shapes[surfaces, 0], self._shapes[surfaces, 1]
        rows = np.floor(-uvs[..., 1] * heights).astype(int) % heights
        columns = np.floor(uvs[..., 0] * widths).astype(int) % widths
        return self._texels[self._starts[surfaces] + rows * widths + columns]

    def _light(self, points: np.ndarray, normals: np.ndarray, rays: np.ndarray) -> np.ndarray:
        """A lamp under the middle of each ceiling, and some light from everywhere."""
        facing = -np.einsum("hwn,hwn->hw", normals, rays)
        normals = normals * np.sign(facing)[..., None]  # models do not agree on which side is out
        grid = np.s_[::SHADOW_STEP_PX, ::SHADOW_STEP_PX]
        starts = points[grid] + 0.01 * normals[grid]
        lamps = np.zeros_like(starts)
        for room in self._rooms:
            inside = (
                (starts[..., :2] > room.grown(0.05)[:2]) & (starts[..., :2] < room.grown(0.05)[2:])
            ).all(axis=-1)
            lamps[inside] = (*room.centre, WALL_HEIGHT_M - 0.3)
        hidden = self._scene.test_occlusions(_tensor(starts, lamps - starts), tfar=1.0).numpy()
        size = points.shape[1::-1]
        lit = cv2.resize(cv2.blur(np.float32(~hidden), (3, 3)), size)
        towards = cv2.resize(_unit(lamps - starts), size)
        direct = lit * np.sqrt(np.maximum(np.einsum("hwn,hwn->hw", normals, towards), 0))
        return AMBIENT + SKY * normals[..., 2] + HEADLIGHT * np.abs(facing) + LAMP * direct


def _tensor(origins: np.ndarray, directions: np.ndarray) -> open3d.core.Tensor:
    return open3d.core.Tensor(
        np.concatenate(np.broadcast_arrays(origins, directions), axis=-1, dtype=np.float32)
    )


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(np.einsum("hwn,hwn->hw", vectors, vectors) + 1e-12)[..., None]
