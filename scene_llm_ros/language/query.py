"""What a question means, as a typed query."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.words import load_words, plural

Intent = Literal["find", "count", "exists", "color"]
SUPERLATIVES = ("closest", "farthest")


@dataclass(frozen=True)
class Description:
    """Picks out objects. With no noun and no ID, it means any object."""

    noun: str = ""
    colors: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    """Other words before the noun, which are matched by appearance."""
    details: str = ""
    """What follows "with", likewise."""
    object_id: int | None = None
    viewer: bool = False
    """It means the asker, and not an object."""
    several: bool = False
    relations: tuple[Relation, ...] = ()

    @property
    def appearance(self) -> str:
        words = [*self.modifiers, *self.colors, self.noun or "object"]
        return " ".join([*words, "with", self.details] if self.details else words)

    def text(self, several: bool = False) -> str:
        if self.viewer:
            return "the viewer"
        noun = self.noun or "object"
        head = plural(noun) if several else noun
        if self.object_id is not None:
            head = id_token(self.object_id)
        details = [f"with {self.details}"] if self.details else []
        return " ".join([*self.modifiers, *self.colors, head, *details, *map(str, self.relations)])


@dataclass(frozen=True)
class Relation:
    name: str
    """A key of `relation` in the grammar."""
    landmark: Description
    reverse: bool = False
    """The landmark bears the relation to the target, as in "what is the mug on?"."""

    def __str__(self) -> str:
        phrase, landmark = self._words()
        return f"that {landmark} is {phrase}" if self.reverse else f"{phrase} {landmark}"

    def statement(self, target: str) -> str:
        phrase, landmark = self._words()
        first, second = (landmark, target) if self.reverse else (target, landmark)
        return f"{first} is {phrase} {second}"

    def _words(self) -> tuple[str, str]:
        landmark = self.landmark.text(self.landmark.several)
        if not self.landmark.viewer and self.landmark.object_id is None:
            landmark = f"the {landmark}"
        return load_words("grammar")["relation"][self.name][0], landmark


@dataclass(frozen=True)
class Query:
    intent: Intent
    targets: tuple[Description, ...]
    ignored: tuple[str, ...] = ()
    """Parts of the question that the query leaves out."""
