"""A scene for other programs: an object list, and masks as PLY."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import new_folder, replacing
from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.shapes import coordinate_type, gather_points

PLY_TYPES = {"<f4": "float", "<f8": "double", "|u1": "uchar", "<u4": "uint"}


def export_scene(snapshot: Snapshot, folder: Path) -> None:
    if snapshot.is_video:
        raise InputError(
            "Plain video gives nothing in 3D. scene-llm objects --masks writes its masks."
        )
    snapshot = snapshot.without_people()
    entries = (*snapshot.objects, *snapshot.landmarks)
    with new_folder(folder) as draft:
        (draft / "objects.json").write_text(_object_list(snapshot, entries))
        if solid := [
            entry for entry in entries if entry.voxels is not None and entry.part_of is None
        ]:
            (draft / "scene.ply").write_bytes(_ply([e for e in solid if e.state == PRESENT]))
            (draft / "masks").mkdir()
            for entry in solid:
                (draft / f"masks/{entry.id}.ply").write_bytes(_ply([entry]))


def save_masks(snapshot: Snapshot, objects: Sequence[ObjectSummary], path: Path) -> None:
    """As PLY or as JSON, by the name of `path`."""
    entries, suffix = [e for own in objects if (e := snapshot.get(own.id))], path.suffix.lower()
    solid = [entry for entry in snapshot.entries.values() if entry.voxels is not None]
    if snapshot.is_video and suffix == ".json":
        from scene_llm_ros.view.coco import data_set

        content = json.dumps(data_set(snapshot, {own.id: own for own in objects})).encode()
    elif solid and suffix == ".ply":
        content = _ply(entries)
    elif any(entry.point_indices is not None for entry in solid) and suffix == ".json":
        content = _object_list(snapshot, entries).encode()
    elif snapshot.is_video or solid:
        raise InputError(
            f"Cannot write {path}: masks in 3D go in a .ply file. Those of a video, and a scan's "
            "as indices, go in a .json file."
        )
    else:
        raise InputError("This scene has no masks: an object list holds only boxes.")
    try:
        with replacing(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _object_list(snapshot: Snapshot, entries: Sequence[SceneObject]) -> str:
    rows = ",\n".join(json.dumps(_row(entry)) for entry in entries)
    return f'{{"frame_id": {json.dumps(snapshot.frame_id)}, "objects": [\n{rows}\n]}}\n'


def _row(entry: SceneObject) -> dict[str, Any]:
    row = ObjectSummary.of(entry).to_dict() | {"aliases": entry.aliases, "rgb": entry.rgb}
    if entry.colors is not None:
        row["rgb"] = np.rint(entry.colors.mean(axis=0)).astype(int).tolist()
    if entry.point_indices is not None:
        row["point_indices"] = entry.point_indices.tolist()
    return row


def _ply(entries: Sequence[SceneObject]) -> bytes:
    points, colors, ids = gather_points(entries)
    layout = [(axis, coordinate_type(points)) for axis in "xyz"]
    layout += [("red", "|u1"), ("green", "|u1"), ("blue", "|u1"), ("object_id", "<u4")]
    rows = np.rec.fromarrays([*points.T, *colors.T, ids], dtype=layout)
    lines = ["ply", "format binary_little_endian 1.0", f"element vertex {len(rows)}"]
    lines += [f"property {PLY_TYPES[kind]} {name}" for name, kind in layout]
    return "\n".join([*lines, "end_header\n"]).encode() + rows.tobytes()
