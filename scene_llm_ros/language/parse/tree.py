"""The parse tree: a mutable description, which grows as the sentence is read."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from scene_llm_ros.language.query import PLACES, SIDES, VIEWER, Constraint, Description

MAX_DEPTH = 3  # of landmarks within landmarks
MAX_CONSTRAINTS = 12
ASKED = "what"  # the article of a landmark that is what the question asks for


@dataclass(eq=False)
class Link:
    """A constraint, whose landmarks may be yet to come."""

    name: str
    rank: int = 0
    landmarks: list[Node] = field(default_factory=list)
    negated: bool = False
    reverse: bool = False
    hint: bool = False
    open: bool = False
    """It waits for a landmark."""
    text: str = ""
    """A colour or a quality, as the asker spelt it."""

    @property
    def is_place(self) -> bool:
        return self.name in (*SIDES, *PLACES)

    @property
    def is_direction(self) -> bool:
        return self.name in (*SIDES, "above", "under")


@dataclass(eq=False)
class Node:
    kind: str = "thing"
    """thing, or what stands for one: any, one, pronoun, viewer, room."""
    noun: str = ""
    listed: bool = False
    """The noun is in the lexicon."""
    words: list[str] = field(default_factory=list)
    """Others of its phrase, which only appearance can judge."""
    details: list[str] = field(default_factory=list)
    object_id: int | None = None
    several: bool = False
    number: int = 0
    ordinal: int = 0
    """It waits for an order to count in: "the second chair" "from the left"."""
    article: str = ""
    other: bool = False
    grouped: bool = False
    """It is "a row of" them, or the like."""
    links: list[Link] = field(default_factory=list)
    any_of: list[Node] = field(default_factory=list)

    def is_called(self, other: Node) -> bool:
        """Whether the two nouns could be said of one thing: "office chair" and "the chair"."""
        return bool(self.noun and other.noun) and (
            self.noun.endswith(other.noun.split()[-1]) or other.noun.endswith(self.noun.split()[-1])
        )

    def absorb(self, other: Node) -> None:
        """Take in a later mention of the same thing."""
        if other.noun and (not self.noun or (len(other.noun) > len(self.noun) and other.listed)):
            self.kind, self.noun, self.listed = "thing", other.noun, other.listed
        if other.kind != "pronoun" and (other.noun or self.kind != "any"):
            self.several, self.number = other.several, other.number
        if other.object_id is not None:
            self.kind, self.object_id = "thing", other.object_id
        self.words += [word for word in other.words if word not in self.words]
        self.details += other.details
        self.any_of = self.any_of or other.any_of
        self.ordinal = other.ordinal or self.ordinal
        self.links += other.links

    def to_description(self, dropped: list[str], above: tuple[Node, ...] = ()) -> Description:
        """The names of constraints that are past the limits go into `dropped`."""
        if self.kind == "viewer":
            return VIEWER
        path = (*above, self)
        constraints: dict[Constraint, Constraint] = {}
        for link in self.links:
            if any(landmark in path for landmark in link.landmarks):
                continue
            if len(constraints) == MAX_CONSTRAINTS or (link.landmarks and len(path) > MAX_DEPTH):
                dropped.append(link.name)
                continue
            landmarks = tuple(landmark.to_description(dropped, path) for landmark in link.landmarks)
            constraint = Constraint(link.name, landmarks, link.rank, link.negated, link.reverse)
            constraints.setdefault(constraint, replace(constraint, hint=link.hint))
        details = ["with", *self.details] if self.details else []
        looks = [*self.words, self.noun or "object", *details] if self.words or details else []
        return Description(
            noun=self.noun,
            looks=" ".join(looks),
            object_id=self.object_id,
            several=self.several,
            number=self.number,
            constraints=tuple(constraints.values()),
            any_of=tuple(node.to_description(dropped, path) for node in self.any_of),
        )
