"""The notes for a plan: the steps of a listed chore, or else what serves the goal as a need."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import Note, Notes
from scene_llm_ros.language.talk.portraits import place_note
from scene_llm_ros.language.talk.uses import use_of
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import load_words, singular_phrase

GAP = re.compile(r"\{([^{}]*)\}")
FETCHED = re.compile(r"fetch \{([^|}]*)")
MAX_STEPS, MAX_LACKING, MAX_MEANS = 5, 2, 2
PORTABLE_M = 0.45
WALK_M = 4.0  # a thing this far from the last step's counts as half as sure


@dataclass(frozen=True)
class Chore:
    name: str
    steps: tuple[str, ...]


@cache
def chores() -> dict[str, Chore]:
    """By each of their names."""
    listed = load_words("chores")["goals"].items()
    return {
        text: Chore(name, tuple(own["steps"]))
        for name, own in listed
        for text in (name, *own.get("also", ()))
    }


def handling(verb: str, named: Sequence[SceneObject]) -> Chore | None:
    """What a verb asks to be done with the things that the goal names."""
    for name, own in load_words("chores")["handling"].items():
        if verb in own["verbs"] and len(named) > ("{there}" in " ".join(own["steps"])):
            return Chore(name, tuple(own["steps"]))
    return None


def of_handling(chore: Chore, named: Sequence[SceneObject], facts: FactChecker) -> Notes:
    return _plan("", *_steps(chore, dict(zip(("it", "there"), named, strict=False)), facts), facts)


def of_chore(chore: Chore, given: Sequence[SceneObject], facts: FactChecker) -> Notes:
    """The objects that the asker has `given` fill what gaps they can. The others are gone to."""
    gaps = dict.fromkeys(gap for step in chore.steps for gap in GAP.findall(step))
    found: dict[str, SceneObject | None] = {}
    for entry in given:
        fitting = (g for g in gaps if any(facts.is_called(entry, n) for n in g.split("|")))
        found[next((gap for gap in fitting if gap not in found), f"{entry.id}")] = entry
    visits = tuple(f"go to {{{gap}}}" for gap in found if gap not in gaps)
    return _plan(chore.name, *_steps(Chore("", visits + chore.steps), found, facts), facts)


def _steps(
    chore: Chore, found: dict[str, SceneObject | None], facts: FactChecker
) -> tuple[list[Note], list[str]]:
    """The steps whose objects are here, and the names of those that are not."""
    steps, unfetched = list[Note](), ""
    for step in chore.steps:
        for gap in GAP.findall(step):
            if gap not in found:
                found[gap] = _best(gap.split("|"), [own for own in found.values() if own], facts)
        things = tuple(thing for gap in GAP.findall(step) if (thing := found[gap]))
        if len(things) == len(GAP.findall(step)):
            words = re.sub(r"\bit\b", unfetched or "it", GAP.sub("{}", step), count=1)
            steps.append(Note("step", words, things))
            unfetched = ""
        elif fetched := FETCHED.match(step):  # the next step's "it" would mean nothing
            unfetched = f"your {fetched[1]}"
    return steps, [gap.partition("|")[0] for gap, thing in found.items() if thing is None]


def of_need(goal: str, facts: FactChecker, meanings: Meanings) -> Notes:
    entries = [facts.layout.entries[row] for row in facts.layout.objects]
    fits = meanings.need_fits(goal, [entry.label for entry in entries])
    means: dict[str, SceneObject] = {}
    for at in np.argsort(-fits * [0.75 + entry.score / 4 for entry in entries], kind="stable"):
        if fits[at] >= LIKELY and len(means) < MAX_MEANS:
            means.setdefault(entries[at].label, entries[at])
    vocabulary = facts.layout.vocabulary
    return of_means([(e, use_of(e, goal, vocabulary, meanings)) for e in means.values()], facts)


def of_means(means: Sequence[tuple[SceneObject, str]], facts: FactChecker) -> Notes:
    """From objects, each with what it is to be used for."""
    steps = []
    for entry, use in means:
        verb = "fetch" if max(entry.box.size) < PORTABLE_M else "go to"
        steps.append(Note("step", f"{verb} {{}}", (entry,)))
        steps.append(Note("step", f"use it to {use}" if use else "use it"))
    return _plan("", steps, [], facts)


def _plan(goal: str, steps: list[Note], lacking: list[str], facts: FactChecker) -> Notes:
    """A small thing is placed where it is first named, if that ends the step."""
    notes, named = [Note("goal", goal)] * bool(goal), dict[SceneObject, None]()
    for step in steps[:MAX_STEPS]:
        notes.append(step)
        new = [thing for thing in step.things[-1:] if thing not in named]
        if new and step.words.endswith("{}") and max(new[0].box.size) < PORTABLE_M:
            notes += filter(None, [place_note(new[0], facts)])
        named |= dict.fromkeys(step.things)
    if not named:
        notes = []
    notes += [Note("lack", noun) for noun in lacking[:MAX_LACKING]] or [Note("lack")] * (not named)
    return Notes("plan", tuple(notes), tuple(named))


def _best(nouns: list[str], chosen: list[SceneObject], facts: FactChecker) -> SceneObject | None:
    """The surest and the nearest of those that the first noun with any names."""

    def worth(entry: SceneObject, noun: str) -> float:
        walk_m = math.dist(entry.box.center, chosen[-1].box.center) if chosen else 0
        exact = singular_phrase(entry.label) == singular_phrase(noun)
        return (1 + exact) * entry.score * entry.box.radius**0.5 / (1 + walk_m / WALK_M)

    layout = facts.layout
    for noun in nouns:
        rows = np.flatnonzero(layout.called(singular_phrase(noun)))
        named = [e for e in (layout.entries[row] for row in rows) if e.id >= 0]
        if named:
            return max(named, key=lambda entry: worth(entry, noun) * (0.1 + (entry not in chosen)))
    return None
