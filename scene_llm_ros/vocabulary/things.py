"""The things that an object can be named, and the words for them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from scene_llm_ros.vocabulary.entries import Entries, read_entries
from scene_llm_ros.vocabulary.words import load_words, singular_phrase

FOLDER = Path(__file__).parent
REMEMBERED_LABELS = 16_384  # far more than a scene has, yet a bound on a node that runs for weeks
# A "picture on wall" is no wall. A "stack of chairs" is chairs only since a stack is not listed.
AFTER_THE_NOUN = re.compile(r" (?:of|on|in|with|for|under|by|near) .*")


@dataclass(frozen=True)
class Thing:
    label: str
    size_m: float | None
    """The usual longest side. Only a user's entry may lack it."""
    synonyms: frozenset[str]
    """The label and other words for the same thing, in the singular."""
    kinds: frozenset[str]
    """Every wider word that takes it in, however many steps away, in the singular."""
    uses: tuple[str, ...]
    """What it is for, and the situations that call for it."""
    part_of: frozenset[str]
    """The things that it is built into. The mapper keeps it only as a part of one of those."""
    flat: bool
    """It can lie in the plane of a wall."""
    rare: bool
    """Few rooms show one, so the mapper needs more evidence to use the name."""
    spoken: bool
    """Only people use the word. It is too wide, or too fine, to be told from a picture."""

    @property
    def is_mapped(self) -> bool:
        """Whether the mapper may give an object this label."""
        return not (self.spoken or self.part_of)

    @property
    def is_landmark(self) -> bool:
        return "landmark" in self.kinds


class Vocabulary:
    """Its methods take anyone's label: in any case, plural, or with words in front."""

    def __init__(self, entries: Entries, alike: list[list[str]]) -> None:
        wider = {singular_phrase(label): fields for label, fields in entries.items()}
        self.things = {label: _thing(label, fields, wider) for label, fields in entries.items()}
        self.nouns = frozenset(
            noun for thing in self.things.values() for noun in thing.synonyms | thing.kinds
        )
        called = defaultdict[str, tuple[Thing, ...]](tuple)
        for thing in self.things.values():
            for noun in thing.synonyms:
                called[noun] += (thing,)
        own = {singular_phrase(label): (thing,) for label, thing in self.things.items()}
        self._called = dict(called) | own
        self._alike = alike
        remembered = lru_cache(REMEMBERED_LABELS)
        self.things_called = remembered(self._things_called)
        self.nouns_for = remembered(self._nouns_for)
        self.nouns_alike = remembered(self._nouns_alike)
        self.furniture_kinds = remembered(self._furniture_kinds)

    @property
    def visible_labels(self) -> list[str]:
        """Those that a picture can show: of wholes and of parts."""
        return [label for label, thing in self.things.items() if not thing.spoken]

    def wholes_of(self, label: str) -> frozenset[str]:
        """What a listed thing is built into, or holds as a pot does a plant."""
        return self.things[label].part_of | frozenset(load_words("holders").get(label, ()))

    def usual_size_m(self, noun: str) -> float | None:
        """The longest side of the first thing that this word names."""
        return next((thing.size_m for thing in self.things_called(noun)), None)

    def _things_called(self, label: str) -> tuple[Thing, ...]:
        """The label's own entry, or else those that it is a synonym of. Empty if there is none."""
        return self._called.get(self._shortenings(label)[-1], ())

    def _nouns_for(self, label: str) -> frozenset[str]:
        """Every noun that rightly names an object with this label."""
        listed = (thing.synonyms | thing.kinds for thing in self.things_called(label))
        return frozenset(self._shortenings(label)).union(*listed)

    def _nouns_alike(self, label: str) -> frozenset[str]:
        """The words for things that one with this label is easily taken for."""
        labels = {thing.label for thing in self.things_called(label)}
        members = (member for group in self._alike if labels & set(group) for member in group)
        return frozenset(noun for member in members for noun in self.things[member].synonyms)

    def _furniture_kinds(self, label: str) -> frozenset[str]:
        """The labels of furniture that take in this thing, or what it is built into."""
        wholes = (whole for thing in self.things_called(label) for whole in thing.part_of)
        nouns = self.nouns_for(label).union(*map(self.nouns_for, wholes))
        things = (self.things[noun] for noun in nouns & self.things.keys())
        return frozenset(t.label for t in things if t.is_mapped and "furniture" in t.kinds)

    def _shortenings(self, label: str) -> list[str]:
        """The label, and ever shorter forms of it, up to the first that is a listed thing."""
        phrase = singular_phrase(label)
        if phrase in self._called:
            return [phrase]
        for start in (AFTER_THE_NOUN.sub("", phrase), phrase):
            forms = [start]
            while forms[-1] not in self._called and " " in forms[-1]:
                forms.append(forms[-1].partition(" ")[2])  # an unlisted "garden chair" is a chair
            if forms[-1] in self._called:
                break
        return [phrase, *forms]


def _thing(label: str, fields: Mapping[str, Any], wider: Entries) -> Thing:
    synonyms = frozenset([singular_phrase(label), *fields.get("also", ())])
    return Thing(
        label=label,
        size_m=fields.get("size"),
        synonyms=synonyms,
        kinds=_with_wider(fields.get("kind", ()), wider) - synonyms,
        uses=fields.get("uses", ()),
        part_of=frozenset(fields.get("part_of", ())),
        flat=fields.get("flat", False),
        rare=fields.get("rare", False),
        spoken=fields.get("spoken", False),
    )


def _with_wider(kinds: tuple[str, ...], wider: Entries) -> frozenset[str]:
    """These kinds, their own kinds and so on, and the synonyms of them all."""
    found, waiting = set[str](), list(kinds)
    while waiting:
        if (kind := waiting.pop()) not in found:
            found.add(kind)
            waiting += wider.get(kind, {}).get("kind", ())
    return frozenset(found).union(*(wider.get(kind, {}).get("also", ()) for kind in found))


@cache
def _built_in() -> Entries:
    areas = map(read_entries, sorted((FOLDER / "things").glob("*.yaml")))
    return {label: fields for area in areas for label, fields in area.items()}


@cache
def load_vocabulary(extra: str = "") -> Vocabulary:
    """The built-in things, with what the YAML file at `extra` adds to them or changes."""
    entries = dict(_built_in())
    if extra:
        labels = {singular_phrase(label): label for label in entries}
        for written, fields in read_entries(Path(extra).expanduser()).items():
            label = labels.get(singular_phrase(written), written)
            entries[label] = entries.get(label, {}) | fields
    alike = [[first, *others] for first, others in load_words("alike").items()]
    return Vocabulary(entries, alike)
