"""Each benchmark's published files, as rows."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from scene_llm_ros.api import InputError, Snapshot
from scene_llm_ros.vocabulary.words import singular_phrase
from training.benchmarks.records import Paths, Record, read_records
from training.benchmarks.rows import Row

VIEW_WORDS = re.compile(
    r"\b(front|behind|back|right|left|facing|leftmost|rightmost|looking|across)\b", re.IGNORECASE
)
STOREY_WORDS = re.compile(
    r"\b(level|upstairs|downstairs|basement|(first|second|third|1st|2nd|3rd|top|ground) floor)\b",
    re.IGNORECASE,
)
MULTI3DREFER_TYPES = ("zt_wo_d", "zt_w_d", "st_wo_d", "st_w_d", "mt")
SQA3D_TYPES = ("What", "Is", "How", "Can", "Which")

Placer = Callable[[str, list[float], list[float]], tuple[float, float, float, float]]


def read_scanrefer(paths: Paths) -> list[Row]:
    """The official rows, or Chat-3D's, which hold all the descriptions of one object."""
    rows = []
    for record in read_records(paths, "ScanRefer"):
        if "eval_type" in record and "object_ids" in record:
            raise InputError(f"{record.place} is from Multi3DRefer, not ScanRefer.")
        if "ref_captions" in record:
            target, texts = record.id("obj_id"), record.texts("ref_captions")
        else:
            target, texts = record.id("object_id"), (record.text("description"),)
        rows += [Row(record.text("scene_id"), text, (target,)) for text in texts]
    return rows


def read_scan2cap(paths: Paths) -> list[Row]:
    """A row for each object of ScanRefer's files. Its text is empty until it has an ID to ask."""
    captions = defaultdict(list)
    for row in read_scanrefer(paths):
        captions[row.scene, row.targets].append(row.text)
    return [Row(scene, "", targets, tuple(texts)) for (scene, targets), texts in captions.items()]


def read_nr3d(paths: Paths) -> list[Row]:
    return [row for row, _ in _referit3d(paths, "Nr3D")]


def read_sr3d(paths: Paths) -> list[Row]:
    return [
        replace(row, groups=(*row.groups, record.text("coarse_reference_type")))
        for row, record in _referit3d(paths, "Sr3D")
    ]


def read_multi3drefer(paths: Paths) -> list[Row]:
    rows = []
    for record in read_records(paths, "Multi3DRefer"):
        if (kind := record.text("eval_type")) not in MULTI3DREFER_TYPES:
            raise record.wrong("eval_type", f"one of {', '.join(MULTI3DREFER_TYPES)}")
        targets = () if kind.startswith("zt") else record.ids("object_ids")
        rows.append(Row(record.text("scene_id"), record.text("description"), targets, (), (kind,)))
    return rows


def read_reverie(paths: Paths) -> list[Row]:
    """A row for each instruction. The path and the heading are for navigation, and unused."""
    return [
        Row(
            record.text("scan"),
            text,
            (record.id("objId"),),
            groups=("storey" if STOREY_WORDS.search(text) else "no_storey",),
        )
        for record in read_records(paths, "REVERIE")
        for text in record.texts("instructions")
    ]


def read_reason3d(paths: Paths, scene_of: Callable[[str], Snapshot]) -> list[Row]:
    """Its `object_id` is that of a class, so the targets are the objects of its `object_name`.

    A row is left out if its scene has none.
    """
    rows = []
    for record in read_records(paths, "Reason3D"):
        scene, noun = record.text("scene_id"), singular_phrase(record.text("object_name"))
        named = (e.id for e in scene_of(scene).present if singular_phrase(e.label) == noun)
        if targets := tuple(named):
            rows.append(Row(scene, record.text("question"), targets, groups=("any",)))
    return rows


def read_scanqa(paths: Paths) -> list[Row]:
    return [
        Row(record.text("scene_id"), record.text("question"), answers=record.texts("answers"))
        for record in read_records(paths, "ScanQA")
    ]


def read_sqa3d(paths: Paths, place: Placer) -> list[Row]:
    """The questions and the annotations, in any order. `place` is `ScanNet.viewpoint`."""
    records = list(read_records(paths, "SQA3D"))
    notes = {record.id("question_id"): record for record in records if "question" not in record}
    rows = []
    for record in (record for record in records if "question" in record):
        scene, text, situation = map(record.text, ("scene_id", "question", "situation"))
        if not (note := notes.get(record.id("question_id"))):
            raise InputError(f"{record.place} has no answer. Give its annotations file too.")
        kind = next(
            (kind for kind in SQA3D_TYPES if text.lower().startswith(kind.lower())), "Other"
        )
        answers = tuple(answer.text("answer") for answer in note.records("answers"))
        rotation = note.numbers("rotation", "_x", "_y", "_z", "_w")
        if not any(rotation):
            raise note.wrong("rotation", "a unit quaternion")
        viewpoint = place(scene, note.numbers("position", "x", "y", "z"), rotation)
        rows.append(Row(scene, text, (), answers, (kind,), situation, viewpoint))
    if not rows:
        raise InputError("No file holds SQA3D's questions. Give them with the annotations.")
    return rows


def _referit3d(paths: Paths, name: str) -> Iterator[tuple[Row, Record]]:
    for record in read_records(paths, name):
        if "dataset" in record and not record.text("dataset").lower().startswith(name.lower()):
            raise InputError(f"{record.place} is from {record.text('dataset')}, not {name}.")
        if str(record.fields.get("mentions_target_class")).strip().lower() == "false":
            continue  # as ReferIt3D's own loader does
        scene, text = record.text("scan_id"), record.text("utterance")
        if not (count := re.search(r"-(\d+)-\d", record.text("stimulus_id"))):
            raise record.wrong("stimulus_id", "SCENE-CLASS-COUNT-TARGET-...")
        words = str(record.fields.get("tokens") or text)  # the tokens have their spelling mended
        groups = (
            "easy" if int(count[1]) <= 2 else "hard",
            "view_dependent" if VIEW_WORDS.search(words) else "view_independent",
        )
        yield Row(scene, text, (record.id("target_id"),), groups=groups), record
