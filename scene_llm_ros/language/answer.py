"""What a reasoner gives back: the same fields in Python, in JSON and in ROS."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from scene_llm_ros.geometry.boxes import OrientedBox, Vector
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.video_masks import Span


class Status(str, Enum):
    ANSWERED = "answered"
    AMBIGUOUS = "ambiguous"
    NOT_FOUND = "not_found"
    NOT_READY = "not_ready"
    BAD_REQUEST = "bad_request"
    FAILED = "failed"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class ObjectSummary:
    """An object without its points and features."""

    id: int
    label: str
    score: float
    """In an answer, how well it fits the question; elsewhere, how sure its label is."""
    center: Vector
    size: Vector
    color: str
    name: str
    room: str
    state: str
    last_seen_ns: int
    has_geometry: bool
    oriented_box: OrientedBox
    revision: int
    approach: tuple[tuple[float, float, float, float], ...] = ()
    storey: int = 0
    missing_since_ns: int = 0
    moved_from: Vector | None = None
    moved_ns: int = 0
    spans: tuple[Span, ...] = ()
    colors: tuple[str, ...] = ()
    part_of: int | None = None

    @classmethod
    def of(cls, entry: SceneObject, score: float | None = None) -> ObjectSummary:
        return cls(
            id=entry.id,
            label=entry.label,
            score=entry.score if score is None else score,
            center=entry.box.center,
            size=entry.box.size,
            color=entry.color,
            name=entry.name,
            room=entry.room,
            state=entry.state,
            last_seen_ns=entry.last_seen_ns,
            has_geometry=entry.has_geometry,
            oriented_box=entry.oriented_box,
            revision=entry.revision,
            storey=entry.storey,
            missing_since_ns=entry.missing_since_ns,
            moved_from=entry.moved_from,
            moved_ns=entry.moved_ns,
            spans=entry.spans,
            colors=entry.main_colors,
            part_of=entry.part_of,
        )

    def to_dict(self) -> dict[str, Any]:
        box = self.oriented_box
        return {
            "id": self.id,
            "label": self.label,
            "score": round(self.score, 4),
            "center": _rounded(self.center),
            "size": _rounded(self.size),
            "color": self.color,
            "colors": list(self.colors),
            "part_of": self.part_of,
            "name": self.name,
            "room": self.room,
            "storey": self.storey,
            "state": self.state,
            "missing_since": self.missing_since_ns / 1e9,
            "moved_from": self.moved_from and _rounded(self.moved_from),
            "moved_at": self.moved_ns / 1e9,
            "last_seen": self.last_seen_ns / 1e9,
            "seen": [[first / 1e9, last / 1e9] for first, last in self.spans],
            "has_geometry": self.has_geometry,
            "oriented_box": {
                "center": _rounded(box.center),
                "size": _rounded(box.size),
                "yaw": round(box.yaw, 4),
            },
            "approach": [_rounded(pose) for pose in self.approach],
            "revision": self.revision,
        }


@dataclass(frozen=True)
class ObjectView:
    """A picture of an object, from the frame with this stamp."""

    id: int
    stamp_ns: int
    jpeg: bytes = field(repr=False)

    @classmethod
    def of(cls, entry: SceneObject, newest: bool = False) -> ObjectView:
        """Its best view, or the newest that is usable."""
        view = entry.later_views[0] if newest and entry.later_views else entry.views[0]
        return cls(entry.id, view.stamp_ns, view.picture)


@dataclass(frozen=True)
class Answer:
    status: Status
    answer: str
    short_answer: str = ""
    objects: tuple[ObjectSummary, ...] = ()
    """What was asked for, best first."""
    explanation: str = ""
    warnings: tuple[str, ...] = ()
    reasoner: str = ""
    question: str = ""
    frame_id: str = ""
    stamp_ns: int = 0
    revision: int = 0
    elapsed_s: float = 0.0
    views: tuple[ObjectView, ...] = ()
    """The pictures that it rests on, at most one to an object."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "answer": self.answer,
            "short_answer": self.short_answer,
            "reasoner": self.reasoner,
            "objects": [entry.to_dict() for entry in self.objects],
            "header": {"frame_id": self.frame_id, "stamp": self.stamp_ns / 1e9},
            "question": self.question,
            "revision": self.revision,
            "explanation": self.explanation,
            "warnings": list(self.warnings),
            "elapsed_s": round(self.elapsed_s, 4),
            "views": [{"id": view.id, "stamp": view.stamp_ns / 1e9} for view in self.views],
        }


def _rounded(values: tuple[float, ...]) -> list[float]:
    return [round(value, 4) for value in values]
