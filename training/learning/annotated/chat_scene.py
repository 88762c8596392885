"""Chat-Scene's own files: attributes and features as `.pt` dictionaries, and annotations."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.memory.objects import id_token
from training.benchmarks.records import Paths, read_records
from training.benchmarks.rows import Row
from training.data.corpus.sighting import Sighting
from training.learning.annotated.stock import Stock


def read_chat_scene(paths: Paths) -> list[Row]:
    """A row's `answers` are its captions. One with no prompt asks for a description."""
    rows = []
    for record in read_records(paths, "Chat-Scene"):
        targets: tuple[int, ...] = (record.id("obj_id"),) if "obj_id" in record else ()
        if "prompt" in record or not targets:
            text = record.text("prompt")
        else:
            text = f"Describe {id_token(targets[0])}."
        if "caption" in record:
            captions: tuple[str, ...] = (record.text("caption"),)
        elif isinstance(own := record.fields.get("ref_captions"), list) and not any(
            isinstance(caption, str) for caption in own
        ):  # Multi3DRefer's are IDs
            targets, captions = record.ids("ref_captions"), ()
        else:
            captions = record.texts("ref_captions")
        rows.append(Row(record.text("scene_id"), text, targets, captions))
    return rows


def read_features(attributes: Sequence[Path], **files: Path) -> Stock:
    """`files` are `feature_2d` and `feature_3d`. An object that one lacks has no such feature."""
    scenes = {name: own for path in attributes for name, own in _dictionary(path).items()}
    features = {role: _dictionary(path) for role, path in files.items()}
    widths = {role: _width(own, files[role]) for role, own in features.items()}

    @cache
    def get(name: str) -> Sighting:
        if name not in scenes:
            raise InputError(f"{' and '.join(map(str, attributes))}: there is no scene {name!r}.")
        snapshot = snapshot_from_rows(_rows(scenes[name], name), name)

        def own(role: str) -> dict[int, np.ndarray]:
            found = (
                (key, features.get(role, {}).get(f"{name}_{key:02}")) for key in snapshot.entries
            )
            return {key: value.float().numpy().ravel() for key, value in found if value is not None}

        flat = own("feature_2d")
        entries = {  # the paper gives a wall an identifier too
            key: replace(entry, feature_2d=flat.get(key), landmark=False)
            for key, entry in snapshot.entries.items()
        }
        return Sighting(replace(snapshot, entries=entries), own("feature_3d"))

    return Stock(get, {role: f"{path.name}@{path.stem}" for role, path in files.items()}, widths)


def _dictionary(path: Path) -> dict[str, Any]:
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except Exception as error:  # pickle, zipfile and torch each have their own
        raise InputError(
            f"{path} is damaged, or holds more than tensors and text: {one_line(error):.80}"
        ) from error
    if not isinstance(stored, dict) or not stored:
        raise InputError(f"{path} must hold a dictionary that is not empty.")
    return stored


def _width(features: dict[str, Any], path: Path) -> int:
    widths = {own.numel() if torch.is_tensor(own) else 0 for own in features.values()}
    if len(widths) > 1 or 0 in widths:
        raise InputError(f"{path} must hold one vector for each object, all of one width.")
    return widths.pop()


def _rows(scene: Any, name: str) -> list[dict[str, Any]]:
    try:
        boxes = scene["locs"].tolist()
        keys, labels = scene.get("obj_ids", range(len(boxes))), scene.get("objects", ())
        return [
            {"id": int(key), "label": label or "object", "center": box[:3], "size": box[3:]}
            for key, box, label in zip(keys, boxes, [*labels, *[""] * len(boxes)], strict=False)
        ]
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"The attributes of {name} need locs, a tensor of n by 6.") from error
