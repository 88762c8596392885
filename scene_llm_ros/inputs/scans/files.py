"""Reading PLY, PCD and GLB files, with their points in the file's own order."""

import json
import re
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import open3d
import trimesh

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import read_bytes

MAX_POINTS = 20_000_000
MAX_FACES = 2 * MAX_POINTS
HEADER_BYTES = 2**16
GLB_HEADER = struct.Struct("<4sIII4s")  # magic, version, length, first chunk's length and type
MAX_GLB_JSON_BYTES = 2**26


@dataclass(frozen=True, eq=False)
class Scan:
    points: np.ndarray
    """(N, 3), in the file's order. NaN points are kept, so that indices match."""
    colors: np.ndarray | None
    """(N, 3) uint8. A mesh keeps its colours in `parts`."""
    parts: tuple[trimesh.Trimesh, ...] = ()
    """The triangles, if there are any."""


def read_scan(path: Path) -> Scan:
    reader = {".ply": _read_ply, ".pcd": _read_pcd, ".glb": _read_glb}[path.suffix.lower()]
    try:
        return reader(path)
    except InputError:
        raise
    except Exception as error:  # trimesh raises any kind of exception for a damaged file
        raise InputError(f"{path} is damaged or cut off: {one_line(error)}.") from error


def _check_count(path: Path, count: int, most: int = MAX_POINTS, what: str = "points") -> None:
    if count > most:
        raise InputError(f"{path} has {count:,} {what}. The most is {most:,}, so thin or crop it.")


def _read_ply(path: Path) -> Scan:
    header, end, _ = read_bytes(path, HEADER_BYTES).partition(b"end_header")
    if not end or b"ply" not in header[:8]:
        raise InputError(f"{path} is not a PLY file: it has no header.")
    counts = {name: int(n) for name, n in re.findall(rb"element\s+(\w+)\s+(\d+)", header)}
    _check_count(path, counts.get(b"vertex", 0))
    _check_count(path, max(counts.values(), default=0), MAX_FACES, "faces")
    if not counts.get(b"vertex"):
        raise InputError(f"{path} has no points.")
    with path.open("rb") as file:
        resolver = trimesh.resolvers.FilePathResolver(path)  # for a texture beside it
        loaded = trimesh.exchange.ply.load_ply(file, resolver, fix_texture=False)
    points, raw = np.asarray(loaded["vertices"], float), loaded["metadata"]["_ply_raw"]["vertex"]
    if len(points) != counts[b"vertex"]:
        raise InputError(f"{path} is cut off after {len(points)} of {counts[b'vertex']} points.")
    colors = _ply_colors(raw)
    if not len(loaded.get("faces", ())):
        return Scan(points, colors)
    visual = {"visual": loaded["visual"]} if "visual" in loaded else {}
    visual = visual or {"face_colors": loaded.get("face_colors")}
    look = {"vertex_colors": colors} if colors is not None else visual
    return Scan(points, colors, (trimesh.Trimesh(points, loaded["faces"], process=False, **look),))


def _ply_colors(element: dict[str, Any]) -> np.ndarray | None:
    for form in ("{}", "diffuse_{}", "{:.1}"):
        names = [form.format(name) for name in ("red", "green", "blue")]
        if all(name in element["properties"] for name in names):
            return _as_bytes(np.column_stack([element["data"][name] for name in names]))
    return None


def _as_bytes(colors: np.ndarray) -> np.ndarray:
    most = np.nanmax(colors)
    full = 1 if colors.dtype.kind == "f" and most <= 1 else 255 if most <= 255 else 65535
    return np.clip(np.rint(np.nan_to_num(colors) * (255 / full)), 0, 255).astype(np.uint8)


def _read_pcd(path: Path) -> Scan:
    start = read_bytes(path, HEADER_BYTES)
    if not (data := re.search(rb"^DATA\s+(\w+).*\n", start, re.MULTILINE)):
        raise InputError(f"{path} is not a PCD file: it has no header.")
    header = start[: data.start()]
    points, width, height = (
        int(found[1]) if (found := re.search(rb"^%b\s+(\d+)" % name, header, re.MULTILINE)) else 0
        for name in (b"POINTS", b"WIDTH", b"HEIGHT")
    )
    _check_count(path, count := max(points, width * height))
    if data[1] == b"ascii" and read_bytes(path)[data.end() :].strip().count(b"\n") + 1 < count:
        raise InputError(f"{path} is cut off: it has fewer lines than its {count} points.")
    with open3d.utility.VerbosityContextManager(open3d.utility.VerbosityLevel.Error):
        cloud = open3d.t.io.read_point_cloud(str(path), "pcd")
    if cloud.is_empty():
        raise InputError(f"{path} has no points, or is damaged or cut off.")
    colors = _as_bytes(cloud.point.colors.numpy()) if "colors" in cloud.point else None
    return Scan(cloud.point.positions.numpy().astype(float), colors)


def _read_glb(path: Path) -> Scan:
    """The points are those of each mesh that a node shows, in the order of the meshes."""
    _check_glb(path)
    scene = trimesh.load(path, "glb", force="scene", process=False)
    shapes = []
    for node in sorted(scene.graph.nodes_geometry, key=_order_in(scene)):
        pose, name = scene.graph[node]
        if isinstance(shape := scene.geometry[name], trimesh.Trimesh | trimesh.PointCloud):
            shapes.append(shape.copy().apply_transform(pose))
    if not shapes:
        raise InputError(f"{path} has no points.")
    points = np.concatenate([shape.vertices for shape in shapes])
    if parts := tuple(shape for shape in shapes if isinstance(shape, trimesh.Trimesh)):
        return Scan(points, None, parts)
    colored = all(len(shape.colors) for shape in shapes)
    return Scan(points, np.concatenate([s.colors[:, :3] for s in shapes]) if colored else None)


def _order_in(scene: trimesh.Scene) -> Any:
    places = {name: place for place, name in enumerate(scene.geometry)}
    return lambda node: places[scene.graph[node][1]]


def _check_glb(path: Path) -> None:
    magic, _, _, length, _ = GLB_HEADER.unpack(read_bytes(path, GLB_HEADER.size))
    if magic != b"glTF" or length > MAX_GLB_JSON_BYTES:
        raise InputError(f"{path} is not a GLB file.")
    document = json.loads(read_bytes(path, GLB_HEADER.size + length)[GLB_HEADER.size :])
    packed = [name for name in document.get("extensionsRequired", ()) if "compression" in name]
    if packed:
        raise InputError(f"{path} is compressed, with {packed[0]}. Export it without compression.")
    counts = [accessor["count"] for accessor in document.get("accessors", ())]
    _check_count(path, max(counts, default=0) // 3, MAX_FACES, "faces")
    shown = (document["meshes"][n["mesh"]] for n in document.get("nodes", ()) if "mesh" in n)
    parts = (part for mesh in shown for part in mesh["primitives"])
    _check_count(path, sum(counts[part["attributes"]["POSITION"]] for part in parts))
