"""Object lists: JSON from someone else's detector, plain or gzipped."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.memory.objects import MAX_ID, MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import load_vocabulary

GZIP_MAGIC = b"\x1f\x8b"
MAX_M = 1e8  # beyond any map on Earth, and far below what would overflow an area
MAX_STOREY = 1000
MAX_TIME_S = 2**32  # the most that a ROS stamp holds
SHAPE = '{"objects": [...]} or {"SCENE_NAME": [...], ...}'


def read_object_lists(path: Path) -> dict[str, list[Any]]:
    """The rows of each scene, by name. A file of one scene gives it the name ""."""
    try:
        data = path.read_bytes()
        document = json.loads(gzip.decompress(data) if data.startswith(GZIP_MAGIC) else data)
    except (OSError, EOFError, ValueError, RecursionError, zlib.error) as error:
        raise InputError(
            f"{path} is neither a scene file nor a JSON object list: {one_line(error)}."
        ) from error
    if isinstance(document, dict):
        if isinstance(document.get("objects"), list):
            return {"": document["objects"]}
        if scenes := {name: rows for name, rows in document.items() if isinstance(rows, list)}:
            return scenes
    raise InputError(f"{path} is not an object list, which is {SHAPE}.")


def snapshot_from_rows(rows: list[Any], source: str) -> Snapshot:
    entries: dict[int, SceneObject] = {}
    for number, row in enumerate(rows, 1):
        try:
            entry = _object(row)
            if entry.id in entries:
                raise ValueError(f"the id {entry.id} is used twice")
        except ValueError as error:
            raise InputError(f"{source}, object {number}: {error}.") from error
        entries[entry.id] = entry
    stamps = (max(e.last_seen_ns, e.missing_since_ns, e.moved_ns) for e in entries.values())
    return Snapshot(entries, stamp_ns=max(stamps, default=0), next_id=max(entries, default=-1) + 1)


def _object(row: Any) -> SceneObject:
    if not isinstance(row, dict):
        raise ValueError("it is not a JSON object")
    row = {key: value for key, value in row.items() if value is not None}
    if missing := [key for key in ("id", "label", "center") if key not in row]:
        raise ValueError(f"it has no {' or '.join(missing)}")
    if row.get("has_geometry") is False:
        raise ValueError("it is from plain video, and has no position. Use the scene file")
    if not is_number(row["id"]) or row["id"] % 1 or not 0 <= row["id"] <= MAX_ID:
        raise ValueError(f"id must be a whole number from 0 to {MAX_ID}, not {row['id']!r}")
    if not (label := _text(row["label"], "label")):
        raise ValueError("label is empty")
    size = _triple(row.get("size", [0, 0, 0]), "size")
    if size.min() < 0:
        raise ValueError(f"size must not be negative, but is {row['size']}")
    if not is_number(row.get("score", 1)):
        raise ValueError(f"score must be a number, not {row['score']!r}")
    if (state := row.get("state", PRESENT)) not in (PRESENT, MISSING):
        raise ValueError(f"state must be {PRESENT} or {MISSING}, not {state!r}")
    if not is_number(storey := row.get("storey", 0)) or storey % 1 or not 0 <= storey <= MAX_STOREY:
        raise ValueError(f"storey must be a whole number from 0 to {MAX_STOREY}, not {storey!r}")
    moved_from = vector(_triple(row["moved_from"], "moved_from")) if "moved_from" in row else None
    aliases = row.get("aliases", [])
    return SceneObject(
        id=int(row["id"]),
        label=label,
        box=Box(vector(_triple(row["center"], "center")), vector(size)),
        score=float(row.get("score", 1)),
        aliases=tuple(
            _text(alias, "an alias")
            for alias in (aliases if isinstance(aliases, list) else [aliases])
        ),
        color_word=_text(row.get("color", ""), "color"),
        rgb=_rgb(row["rgb"]) if "rgb" in row else None,
        room=_text(row.get("room", ""), "room"),
        storey=int(storey),
        state=state,
        missing_since_ns=_stamp_ns(row, "missing_since"),
        moved_from=moved_from,
        moved_ns=_stamp_ns(row, "moved_at"),
        last_seen_ns=_stamp_ns(row, "last_seen"),
        landmark=any(thing.is_landmark for thing in load_vocabulary().things_called(label)),
    )


def is_number(value: Any) -> bool:
    """True for a finite JSON number."""
    return type(value) in (int, float) and -1e300 < value < 1e300


def _stamp_ns(row: dict[str, Any], key: str) -> int:
    if not is_number(seconds := row.get(key, 0)) or not 0 <= seconds <= MAX_TIME_S:
        raise ValueError(f"{key} must be a time in seconds, not {seconds!r}")
    return round(seconds * 1e9)


def _text(value: Any, key: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{key} must be text, not {value!r}")
    return " ".join(value.split())


def _triple(value: Any, key: str) -> np.ndarray:
    if not isinstance(value, list) or len(value) != 3 or not all(map(is_number, value)):
        raise ValueError(f"{key} must be three numbers, not {value!r}")
    if max(map(abs, value)) > MAX_M:
        raise ValueError(f"{key} has a number that is too large: {value!r}")
    return np.array(value, float)


def _rgb(value: Any) -> tuple[int, ...]:
    rgb = _triple(value, "rgb")
    if rgb.min() < 0 or rgb.max() > 255 or (rgb.max() <= 1 and (rgb % 1).any()):
        raise ValueError(f"rgb must be on a scale of 0 to 255, but is {value}")
    return tuple(round(channel) for channel in rgb)
