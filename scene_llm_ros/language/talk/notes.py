"""What the model is given to write from: a few measured facts about a few objects."""

import re
from dataclasses import dataclass
from typing import Literal

from scene_llm_ros.language.spatial.appearance import basic_color
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.vocabulary.words import split_words

ID = re.compile(r"<OBJ(\d+)>")
LONGEST_NAME = 5  # words

Topic = Literal["object", "scene", "summary", "choice", "plan"]
Form = Literal[
    "this", "place", "most", "pick", "use", "room", "count", "all", "goal", "step", "lack"
]


@dataclass(frozen=True)
class Note:
    form: Form
    words: str = ""
    """A claim's name, or plain text. A step has {} for each of its things."""
    things: tuple[SceneObject, ...] = ()
    """With none, it is about those of the note before."""
    marks: tuple[SceneObject, ...] = ()
    """What they are related to."""

    def __str__(self) -> str:
        if self.form == "step":
            return f"step {self.words.format(*map(called, self.things))}"
        things = ", ".join(called(thing, colored=self.form != "most") for thing in self.things)
        parts = self.form, things, self.words, ", ".join(map(called, self.marks))
        return " ".join(filter(None, parts))


@dataclass(frozen=True)
class Notes:
    """A checkpoint is tied to how these are spelt."""

    topic: Topic
    notes: tuple[Note, ...]
    subjects: tuple[SceneObject, ...] = ()
    """The answer's objects, best first."""
    among: tuple[SceneObject, ...] = ()
    """The objects that a superlative compares."""
    short: str = ""

    def __str__(self) -> str:
        return f"{self.topic}: {'; '.join(map(str, self.notes))}\n"


def name_of(entry: SceneObject) -> str:
    """Plain words, so that no label can be a special token."""
    return " ".join(split_words(entry.name or entry.label)[-LONGEST_NAME:]) or "object"


def called(entry: SceneObject, colored: bool = False) -> str:
    name, color = name_of(entry), basic_color(entry) * (colored and not entry.name)
    return " ".join(filter(None, [color * (color not in name.split()), name, id_token(entry.id)]))
