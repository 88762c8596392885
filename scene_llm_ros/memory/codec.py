"""Objects and scene headers as bytes and text, for the scene file and for the reasoner's replica.

An object is a safetensors blob: its arrays, and its other fields as JSON in the array `fields`.
"""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import asdict, fields
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.objects import SceneObject, View
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.memory.video_masks import VideoMask

FORMAT_VERSION = 2  # format 1 lacks some of an object's fields, which then have their defaults
DECODING_ERRORS = (SafetensorError, LookupError, TypeError, ValueError, zlib.error)

_ARRAYS = ("map_from_odom", "embedding", "feature_2d", "pixels", "point_indices")
_VOXEL_ARRAYS = ("points", "colors", "support")
_STORED = {"video_masks": "glimpses"}  # a field's name in the file, where that is another
_VIEWS = {"views": "view", "later_views": "later"}  # each field, and how its arrays' names start
_EXAMPLES, _LOOKS = ("lessons", "forgotten"), ("embedding", "feature_2d")


def encode_object(entry: SceneObject) -> bytes:
    plain = {_STORED.get(own.name, own.name): getattr(entry, own.name) for own in fields(entry)}
    arrays = {name: plain.pop(name) for name in _ARRAYS}
    plain["box"] = asdict(entry.box)
    for field, prefix in _VIEWS.items():
        for index, view in enumerate(plain[field]):
            arrays[f"{prefix}{index}.jpeg"] = np.frombuffer(view.jpeg, np.uint8)
            arrays[f"{prefix}{index}.photo"] = np.frombuffer(view.photo, np.uint8)
            arrays[f"{prefix}{index}.embedding"] = view.embedding
        plain[field] = [[view.stamp_ns, view.quality] for view in plain[field]]
    plain["glimpses"] = [[g.stamp_ns, g.source, g.box, g.area] for g in entry.video_masks]
    for index, video_mask in enumerate(entry.video_masks):
        arrays[f"glimpse{index}.png"] = np.frombuffer(video_mask.png, np.uint8)
    if entry.voxels is not None:
        plain["voxels"] = entry.voxels.size_m
        arrays |= {name: getattr(entry.voxels, name) for name in _VOXEL_ARRAYS}
    arrays["fields"] = np.frombuffer(json.dumps(plain).encode(), np.uint8)
    return safetensors.numpy.save(
        {name: np.ascontiguousarray(array) for name, array in arrays.items() if array is not None}
    )


def decode_object(blob: bytes) -> SceneObject:
    """Raises one of DECODING_ERRORS if the blob is damaged."""
    arrays = safetensors.numpy.load(blob)
    plain: dict[str, Any] = _with_tuples(json.loads(arrays["fields"].tobytes()))
    plain["box"] = Box(**_with_tuples(plain["box"]))
    for field, prefix in _VIEWS.items():
        listed = enumerate(plain.get(field, ()))
        plain[field] = tuple(_view(arrays, f"{prefix}{n}", *own) for n, own in listed)
    plain["video_masks"] = tuple(
        VideoMask(stamp, source, tuple(box), area, arrays[f"glimpse{n}.png"].tobytes())
        for n, (stamp, source, box, area) in enumerate(plain.pop("glimpses"))
    )
    plain["spans"] = tuple(map(tuple, plain["spans"]))
    if plain["voxels"] is not None:
        stored = {name: arrays[name] for name in _VOXEL_ARRAYS}
        settled = np.zeros(len(stored["points"]), np.uint32)  # keyframes count only within a run
        plain["voxels"] = Voxels(plain["voxels"], **stored, keyframes=settled)
    plain.update({name: arrays.get(name) for name in _ARRAYS})
    return SceneObject(**plain)


def _view(arrays: dict[str, np.ndarray], name: str, stamp_ns: int, quality: float) -> View:
    jpeg, photo = arrays[f"{name}.jpeg"].tobytes(), bytes(arrays.get(f"{name}.photo", b""))
    return View(stamp_ns, quality, jpeg, arrays.get(f"{name}.embedding"), photo)


def encode_header(snapshot: Snapshot) -> str:
    """Everything but the entries, what is large and what is of the moment."""
    apart = ("entries", "footage", "ground", "depth_views", "waiting_views", "is_sought")
    plain = {
        own.name: getattr(snapshot, own.name) for own in fields(snapshot) if own.name not in apart
    }
    return json.dumps(plain | {name: list(map(_plain, plain[name])) for name in _EXAMPLES})


def decode_header(text: str, entries: dict[int, SceneObject]) -> Snapshot:
    plain = _with_tuples(json.loads(text))
    plain["merged"] = {int(old): new for old, new in plain["merged"].items()}
    plain.update({name: tuple(map(_example, plain[name])) for name in _EXAMPLES})
    return Snapshot(entries, **plain)


def _plain(example: Example) -> dict[str, Any]:
    looks = {name: b64encode(getattr(example, name).astype("<f4")).decode() for name in _LOOKS}
    return vars(example) | looks | {"box": asdict(example.box)}


def _example(plain: dict[str, Any]) -> Example:
    plain.update({name: np.frombuffer(b64decode(plain[name]), "<f4") for name in _LOOKS})
    plain["box"] = Box(**_with_tuples(plain["box"]))
    return Example(**plain)


def _with_tuples(plain: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in plain.items()}
