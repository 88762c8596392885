"""Triangles with a material, and the furniture's models as such."""

from __future__ import annotations

import tempfile
import zipfile
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

import numpy as np
import open3d

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.images import resized
from scene_llm_ros.sim.catalogue import Piece

Z_UP_FROM_Y_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
GLASS_OPACITY = 0.5  # a material with less is left out, as a depth camera sees through it
MAX_TEXTURE_PX = 512


@dataclass(frozen=True, eq=False)
class Surface:
    """Arrays have one row for each triangle, and one column for each of its corners."""

    corners: np.ndarray
    normals: np.ndarray
    uvs: np.ndarray
    texture: np.ndarray
    """uint8 RGB, with v = 0 at its bottom. A plain colour is one pixel."""

    def placed(self, rotation: np.ndarray, offset: np.ndarray | tuple[float, ...]) -> Surface:
        return replace(
            self, corners=self.corners @ rotation.T + offset, normals=self.normals @ rotation.T
        )


def cuboid(
    low: tuple[float, ...],
    high: tuple[float, ...],
    texture: np.ndarray,
    tile_m: tuple[float, float] = (1, 1),
) -> Surface:
    """The texture repeats every `tile_m` from the low corner, and is upright on the sides."""
    size = np.subtract(high, low)
    mesh = open3d.geometry.TriangleMesh.create_box(*size).compute_triangle_normals()
    corners = np.asarray(mesh.vertices)[np.asarray(mesh.triangles)]
    normals = np.asarray(mesh.triangle_normals)
    in_face = np.array([[1, 2], [0, 2], [0, 1]])[np.abs(normals).argmax(axis=1)]
    uvs = np.take_along_axis(corners, in_face[:, None], axis=2) / tile_m
    return Surface(corners + low, np.repeat(normals[:, None], 3, axis=1), uvs, texture)


@lru_cache(maxsize=256)
def piece_surfaces(piece: Piece) -> tuple[Surface, ...]:
    """At the listed size, with the middle of its underside at the origin."""
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(piece.archive) as archive:
        folder = f"{PurePosixPath(piece.member).parent}/"
        archive.extractall(
            scratch, [name for name in archive.namelist() if name.startswith(folder)]
        )
        # Open3D would print, on standard output, a line for each stray edge in a file.
        with open3d.utility.VerbosityContextManager(open3d.utility.VerbosityLevel.Error):
            model = open3d.io.read_triangle_model(str(Path(scratch, piece.member)))
    upright = Z_UP_FROM_Y_UP @ np.reshape(piece.rotation, (3, 3))
    parts = [
        (part.mesh, model.materials[part.material_idx])
        for part in model.meshes
        if part.mesh.has_triangles()
    ]
    if not parts:
        raise InputError(f"Cannot read {piece.member} in {piece.archive}.")
    surfaces = [_surface(*part).placed(upright, (0, 0, 0)) for part in parts]
    points = np.concatenate([surface.corners.reshape(-1, 3) for surface in surfaces])
    low, high = points.min(axis=0), points.max(axis=0)
    base, scale = np.array([*(low + high)[:2] / 2, low[2]]), piece.size / (high - low)
    return tuple(
        replace(surface, corners=(surface.corners - base) * scale, normals=surface.normals / scale)
        for surface, (_, material) in zip(surfaces, parts, strict=True)
        if material.base_color[3] >= GLASS_OPACITY or len(parts) == 1
    )


def _surface(
    mesh: open3d.geometry.TriangleMesh, material: open3d.visualization.rendering.MaterialRecord
) -> Surface:
    if not mesh.has_vertex_normals():
        mesh.compute_vertex_normals()
    triangles = np.asarray(mesh.triangles)
    uvs = np.zeros((len(triangles), 3, 2))
    texture = (255 * np.clip(material.base_color[:3], 0, 1)).astype(np.uint8).reshape(1, 1, 3)
    if material.albedo_img is not None and mesh.has_triangle_uvs():
        uvs = np.array(mesh.triangle_uvs).reshape(-1, 3, 2)
        image = np.atleast_3d(np.array(material.albedo_img))
        texture = image[..., :3] if image.shape[2] >= 3 else np.repeat(image[..., :1], 3, axis=2)
        if max(texture.shape) > MAX_TEXTURE_PX:
            texture = resized(
                texture, *(min(side, MAX_TEXTURE_PX) for side in texture.shape[1::-1])
            )
    return Surface(
        np.asarray(mesh.vertices)[triangles],
        np.asarray(mesh.vertex_normals)[triangles],
        uvs,
        texture,
    )
