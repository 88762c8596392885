"""What a question means, as a typed query. The parser and the `chat` reasoner both write one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from scene_llm_ros.vocabulary.words import load_words

Intent = Literal[
    "find",
    "where",
    "count",
    "exists",
    "color",
    "size",
    "shape",
    "distance",
    "direction",
    "describe",
    "kind",
]
Topic = Literal["moved", "missing", "new", "changed", "seen", "before", "stayed", "unmoved"]
RoomUnit = Literal["", "room", "storey"]
Form = Literal["what", "count", "whether", "where", "when"]

COMPARABLE = ("large", "small", "tall", "short", "long", "wide", "narrow", "dark", "light")
QUALITIES = (*COMPARABLE, "medium", "round", "square", "rectangular", "open", "closed")
PLACES = ("top", "bottom", "middle", "corner", "end", "alone")
"""Where an object is in the room or among its kind. With a landmark: on which part of that."""
SIDES = ("left", "right", "front", "behind")
"""With no landmark: among others of its kind. With VIEWER: of the asker."""
SAMENESS = ("same_color", "same_size")
RELATIONS = (
    *(name for name in load_words("grammar")["relation"] if name not in (*SIDES, "relative")),
    "facing",
)
IDENTITY = "is"
"""The landmark is the target itself: "is <OBJ013> a mug?"."""
EXTREMES = ("closest", "farthest")
SENSES = ("visible", "reachable", "clock")
"""From the asker. They take no landmark; `clock` has its hour as its rank."""
WITHOUT_LANDMARK: dict[str, str] = load_words("relations")["alone"]
LISTING: list[str] = load_words("relations")["listing"]


def landmark_count(name: str) -> int:
    return int(load_words("relations")["landmarks"].get(name, 1))


def of_several_landmarks(name: str) -> str:
    """The relation that `name` is when it has several: "in the middle of" them is "between".

    Empty if it takes only one.
    """
    meant = (name, *(relation for relation, alone in WITHOUT_LANDMARK.items() if alone == name))
    return next((relation for relation in meant if landmark_count(relation) > 1), "")


@dataclass(frozen=True)
class Constraint:
    name: str
    """A basic colour, or one of QUALITIES, PLACES, SIDES, RELATIONS and SENSES."""
    landmarks: tuple[Description, ...] = ()
    """A relation has its `landmark_count`, or one that means several objects. A quality with one
    is "larger than" it. `closest` with two is "closer to the first than the second is", or, if
    reversed, "than to the second"."""
    rank: int = 0
    """1 for "the largest" or "leftmost", 2 for "the second largest"; 0 for plain "large"."""
    negated: bool = False
    reverse: bool = False
    """The landmark bears the relation to the target, as in "the table with a mug on it"."""
    hint: bool = False
    """A soft cue: it helps to rank, and rules nothing out."""


@dataclass(frozen=True)
class Place:
    """A room, a storey, or both."""

    room: str = ""
    """A kind of room, or the name of one."""
    storey: str = ""
    """A number from 1, or a key of `storey` in places.yaml."""
    contents: tuple[str, ...] = ()
    """Nouns that tell the room from others of its kind: "the bedroom with the piano"."""
    here: bool = False
    """The room that the asker is in."""
    negated: bool = False
    hint: bool = False
    """It rules nothing out: a "kitchen chair" may stand anywhere."""


@dataclass(frozen=True)
class Description:
    """Picks out objects. With no noun, need or ID, it means any object."""

    noun: str = ""
    """In the singular."""
    need: str = ""
    """What the object is wanted for, in the asker's words."""
    looks: str = ""
    """A phrase that is matched by appearance: "wooden chair", "mug with flowers"."""
    object_id: int | None = None
    viewer: bool = False
    """It means the asker, and not an object."""
    several: bool = False
    number: int = 0
    """How many were said to be there, or 0."""
    constraints: tuple[Constraint, ...] = ()
    any_of: tuple[Description, ...] = ()
    """In place of a noun: "the mug or the bottle"."""
    place: Place | None = None

    @property
    def is_anything(self) -> bool:
        return not (self.noun or self.need or self.any_of or self.viewer) and self.object_id is None

    def with_constraint(self, constraint: Constraint) -> Description:
        return replace(self, constraints=(*self.constraints, constraint))


VIEWER = Description(viewer=True)
EMPTY = Constraint("on", (Description(),), negated=True, reverse=True)


@dataclass(frozen=True)
class Standpoint:
    """Where the asker says that left and right are seen from."""

    at: Description | None = None
    facing: Description | None = None
    turned: bool = False
    """After turning round."""


@dataclass(frozen=True)
class Option:
    """One side of "is it red or blue?"."""

    text: str
    constraint: Constraint | None = None
    """None for words that only appearance can judge."""


@dataclass(frozen=True)
class CountTest:
    """What a yes-or-no question asks of a count."""

    name: Literal["exactly", "more", "fewer", "odd", "even", "multiple", "parity"]
    number: int = 0
    against: Literal["number", "second", "choice"] = "number"
    """The first target's count may be set against the second's, for a yes or for the winner."""


@dataclass(frozen=True)
class Past:
    """What a question asks about the past."""

    topic: Topic
    form: Form
    within_s: float | None = None
    """Only changes this recent count."""


@dataclass(frozen=True)
class Query:
    intent: Intent
    targets: tuple[Description, ...]
    """Usually one. `distance` measures between two, or from the asker to one."""
    standpoint: Standpoint = Standpoint()
    options: tuple[Option, ...] = ()
    count_test: CountTest | None = None
    true_or_false: bool = False
    """The asker wants those words for yes and no."""
    ignored: tuple[str, ...] = ()
    """Words of the question that the query leaves out."""
    of_all: Description | None = None
    """For "are the chairs black?": a yes needs every one of these to fit the target."""
    past: Past | None = None
    asks_looks: bool = False
    """For "is there a striped mug?": the target's looks are in question, not only a name."""
    presupposes: bool = False
    """For "does the mug fit in the box?": the target is taken to exist, and the rest is asked."""
    of_rooms: RoomUnit = ""
    """It asks for the targets' room or storey or, if they are only places, about those. The
    intent `size` asks which has the most of them."""

    @property
    def is_exact(self) -> bool:
        """Only objects of which everything is true count, and no near miss will do."""
        return self.intent in ("count", "exists") and not self.options

    @property
    def is_of_past_or_rooms(self) -> bool:
        return bool(self.past or self.of_rooms)
