"""A scan resampled as evenly spaced coloured points, for rendering."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import trimesh
from scipy import ndimage, signal
from scipy.spatial import cKDTree

from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.inputs.scans.files import Scan
from scene_llm_ros.sensors.limits import check_image_size

FINEST_M = 0.006  # a pixel's width at two and a half metres
FINEST_PARTS = 500  # a small scan's spacing is its length divided by this
STRAY_SPACINGS, STRAY_SHARE = 8, 0.5
MAX_POINTS = 4_000_000
PROBES = 2000
NEIGHBOURS = 12
ROOM_M = 4.0
LEVEL_CELL_M = 0.08
STOREY_M, HEADROOM_M = 2.2, 1.45
GREY = 200
GAMMA = 2.2  # material colours are linear, and image colours are gamma-encoded


@dataclass(frozen=True, eq=False)
class Surface:
    points: np.ndarray
    """(N, 3) float32, so they must lie near the origin."""
    colors: np.ndarray | None
    """(N, 3) uint8."""
    spacing_m: float
    size_m: float

    @classmethod
    def of(cls, points: np.ndarray, colors: np.ndarray | None) -> Surface:
        size_m = float(sides_of(points).max())
        cell_m = min(FINEST_M, size_m / FINEST_PARTS)
        points, colors = pooled(points, colors, cell_m)
        while len(points) > MAX_POINTS:
            cell_m *= max((len(points) / MAX_POINTS) ** 0.5, 1.2)
            points, colors = pooled(points, colors, cell_m)
        probes = points[:: max(len(points) // PROBES, 1)]
        reach_m = cKDTree(points, balanced_tree=False).query(probes, [NEIGHBOURS + 1])[0]
        spacing_m = max(float(np.median(reach_m)) * (np.pi / NEIGHBOURS) ** 0.5, cell_m)
        kept = ~_is_stray(points, spacing_m)
        return cls(points[kept], None if colors is None else colors[kept], spacing_m, size_m)

    @property
    def scale(self) -> float:
        """Lengths that suit a room are multiplied by this for a smaller scan."""
        return min(self.size_m / ROOM_M, 1.0)

    @cached_property
    def floors_m(self) -> list[float]:
        """The floor height of each storey, the lowest first."""
        heights_m = pooled(self.points[::4], None, LEVEL_CELL_M * self.scale)[0][:, 2] / self.scale
        low, high = np.quantile(heights_m, [0.002, 0.998])
        counts, edges = np.histogram(heights_m, np.arange(low - 0.2, high + 0.3, 0.1))
        counts = ndimage.uniform_filter1d(counts.astype(float), 2)
        floors = [float(low)]
        for height_m in edges[signal.find_peaks(counts, prominence=0.25 * counts.max())[0]]:
            if height_m < floors[-1] + 0.5:  # a ceiling, and then the floor that lies on it
                floors[-1] = float(height_m)
            elif floors[-1] + STOREY_M < height_m < high - HEADROOM_M:
                floors.append(float(height_m))
        return [self.scale * height_m for height_m in floors]


def sides_of(points: np.ndarray) -> np.ndarray:
    """The side lengths of the bounding box, ignoring outliers."""
    sample = points[:: -(-len(points) // 100_000)]
    return np.ptp(np.quantile(sample, [0.01, 0.99], axis=0), axis=0)


def _is_stray(points: np.ndarray, spacing_m: float) -> np.ndarray:
    """Marks points with far fewer neighbours than a surface has: flying pixels and reflections."""
    counts = np.zeros(len(points))
    for shift in (0.0, 0.33, 0.67):
        # A single grid would also remove surfaces that only graze a cell.
        keys = cell_keys(np.floor(points / (STRAY_SPACINGS * spacing_m) + shift))
        _, index, own = np.unique(keys, return_inverse=True, return_counts=True)
        counts = np.maximum(counts, own[index])
    return counts < STRAY_SHARE * STRAY_SPACINGS**2


def pooled(
    points: np.ndarray, colors: np.ndarray | None, cell_m: float
) -> tuple[np.ndarray, np.ndarray | None]:
    """Voxel downsampling: the mean point and colour of each cell."""
    index = cell_indices(points, cell_m)
    mean_colors = None if colors is None else np.rint(cell_means(colors, index)).astype("u1")
    return cell_means(points, index).astype("f4"), mean_colors


def cell_indices(points: np.ndarray, cell_m: float) -> np.ndarray:
    """The number of each point's voxel, counting only those that hold a point."""
    return np.unique(cell_keys(np.floor(points / cell_m)), return_inverse=True)[1]


def cell_means(values: np.ndarray, index: np.ndarray) -> np.ndarray:
    counts = np.bincount(index)
    return np.stack([np.bincount(index, column) / counts for column in values.T], axis=1)


def surface_points(scan: Scan, units_per_metre: float) -> tuple[np.ndarray, np.ndarray | None]:
    """Points in the file's frame and units. A mesh is sampled over its triangles."""
    if not scan.parts:
        finite = np.isfinite(scan.points).all(axis=1)
        return scan.points[finite], None if scan.colors is None else scan.colors[finite]
    areas = [np.nan_to_num(part.area_faces) for part in scan.parts]
    whole = sum(float(own.sum()) for own in areas)
    size = np.nanmax(np.nanmax(scan.points, axis=0) - np.nanmin(scan.points, axis=0))
    finest = max(min(FINEST_M * units_per_metre, size / FINEST_PARTS), 1e-9)
    density = min(2 / finest**2, 1.5 * MAX_POINTS / max(whole, 1e-12))
    random = np.random.default_rng(0)
    samples = [_sampled(p, a * density, random) for p, a in zip(scan.parts, areas, strict=True)]
    points, colors = (np.concatenate(own) for own in zip(*samples, strict=True))
    return points, colors if any(part.visual.defined for part in scan.parts) else None


def _sampled(
    mesh: trimesh.Trimesh, expected: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    counts = np.floor(expected + random.random(len(expected))).astype(int)
    faces = np.repeat(np.arange(len(counts)), counts)
    weights, corners = random.dirichlet((1, 1, 1), len(faces)), np.asarray(mesh.faces)[faces]

    def blended(values: np.ndarray) -> np.ndarray:
        return np.einsum("nc,ncv->nv", weights, np.asarray(values)[corners])

    visual = mesh.visual
    if visual.kind == "vertex":
        colors = blended(visual.vertex_colors)
    elif visual.kind == "face":
        colors = visual.face_colors[faces]
    elif visual.kind == "texture":
        colors = _painted(visual, blended)
    else:
        colors = np.full(3, GREY)
    points = blended(mesh.vertices)
    return points, np.broadcast_to(np.rint(colors[..., :3]).astype(np.uint8), points.shape)


def _painted(
    visual: trimesh.visual.TextureVisuals, blended: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """By glTF's rule: the material's colour, times its texture, times the vertices' colours."""
    material, colors = visual.material, np.full(3, 255.0)
    if (factor := getattr(material, "baseColorFactor", None)) is not None:
        colors = 255 * (factor[:3] / 255) ** (1 / GAMMA)
    image = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    if image is not None and visual.uv is not None:
        check_image_size(image.width, image.height, "A texture")
        colors = colors / 255 * trimesh.visual.uv_to_color(blended(visual.uv), image)[:, :3]
    if (own := visual.vertex_attributes.get("color")) is not None:
        colors = colors / 255 * blended(trimesh.visual.to_rgba(own))[:, :3]
    return colors
