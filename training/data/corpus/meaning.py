"""A question before it is put into words, with its answer."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mention:
    """How a thing is referred to. The noun may be an ID, as `<OBJ013>`."""

    noun: str
    color: str = ""
    several: bool = False


@dataclass(frozen=True)
class Clause:
    name: str
    """One of RELATIONS, with its landmarks, or one of TRAITS."""
    marks: tuple[Mention, ...] = ()
    said_as: str = ""
    """The key of other wordings to use: people say "next to" of what is merely the nearest."""
    of_rival: bool = False
    """It is said of another object, to rule that out, and `name` is its opposite."""


@dataclass
class Meaning:
    task: str
    form: str
    """A key of frames.yaml."""
    target: Mention | None = None
    """None for "what is on the table?", and for a need."""
    need: str = ""
    clauses: list[Clause] = field(default_factory=list)
    faced: Mention | None = None
    stood: Mention | None = None
    room: str = ""
    many: bool = False
    answers: list[int] | None = field(default_factory=list)
    """The IDs that fit, of which any one will do unless `many`. None if they are not known."""
    short: str = ""
    """The word that the reply begins with, if any."""
    side: str = ""
    """Where the first answer is from the asker."""
    color: str = ""
    found_in: str = ""
    """Its true colour and room."""
