"""The things that an object can be named, and the words for them."""

from dataclasses import dataclass
from functools import cache

from scene_llm_ros.vocabulary.words import load_words, singular_phrase


@dataclass(frozen=True)
class Thing:
    label: str
    size_m: float
    synonyms: frozenset[str]
    """The label and other words for the same thing, in the singular."""
    kinds: frozenset[str]
    flat: bool

    @property
    def is_landmark(self) -> bool:
        return "landmark" in self.kinds


@cache
def things() -> dict[str, Thing]:
    return {
        label: Thing(
            label,
            float(entry["size"]),
            frozenset(map(singular_phrase, [label, *entry.get("also", [])])),
            frozenset(map(singular_phrase, entry.get("kind", []))),
            entry.get("flat") == "true",
        )
        for label, entry in load_words("things").items()
    }


@cache
def known_nouns() -> frozenset[str]:
    return frozenset(noun for thing in things().values() for noun in thing.synonyms | thing.kinds)


@cache
def nouns_for(label: str) -> frozenset[str]:
    """Every noun that rightly names an object with this label, which may be anyone's."""
    phrase = singular_phrase(label)
    entries = [things()[name] for name in (label, phrase) if name in things()][:1]
    entries = entries or [thing for thing in things().values() if phrase in thing.synonyms]
    if entries:
        return frozenset(noun for thing in entries for noun in thing.synonyms | thing.kinds)
    _, _, head = phrase.partition(" ")  # an unlisted "folding chair" is a chair
    return frozenset([phrase]) | (nouns_for(head) if head else frozenset())


def usual_size_m(noun: str) -> float | None:
    """The longest side of the first thing that this word names."""
    noun = singular_phrase(noun)
    return next((thing.size_m for thing in things().values() if noun in thing.synonyms), None)


@cache
def nouns_alike(label: str) -> frozenset[str]:
    """The words for things that one with this label is easily taken for."""
    groups = ([first, *others] for first, others in load_words("alike").items())
    members = (member for group in groups if label in group for member in group)
    return frozenset(noun for member in members for noun in things()[member].synonyms)
