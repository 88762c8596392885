"""The notes for a choice among IDs."""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.spatial.appearance import color_fit
from scene_llm_ros.language.talk.asking import Asking, things_in, without
from scene_llm_ros.language.talk.claims import CLAIMS, RANKS, FactChecker
from scene_llm_ros.language.talk.notes import Note, Notes
from scene_llm_ros.language.talk.portraits import place_note
from scene_llm_ros.language.talk.uses import use_of
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import load_words

LEAST_NEED = 0.15  # the asker has narrowed it down, so a looser fit will do than in a whole room
TIE = 0.1  # of the fit of its own label
# All that a choice by name has, as in "which of these is the mug?".
NAMING = {"opening", "that", "copula", "article", "noun", "one", "link", "command", "filler"}
NAMING |= {"pronoun", "comma", "stop"}

Choice = tuple[SceneObject | None, list[Note]]
"""The one that is chosen, if any, and why."""


def of_choice(options: Sequence[SceneObject], choice: Choice, facts: FactChecker) -> Notes:
    chosen, reasons = choice
    if chosen is None:
        return Notes("choice", (Note("pick", "none"),), short="none")
    if not any(note.form == "place" for note in reasons) and (place := place_note(chosen, facts)):
        reasons = [*reasons, place]
    notes = Note("pick", things=(chosen,)), *reasons
    return Notes("choice", notes, (chosen,), tuple(options), chosen.label)


def choose(
    asking: Asking, options: Sequence[SceneObject], facts: FactChecker, meanings: Meanings
) -> Choice | None:
    """By the first of these that the request gives: a rank, a place, a colour, a name or a need.
    None if it turns on something that cannot be measured here."""
    rest = asking.rest
    things, roles = things_in(rest), {token.role for token in rest}
    if claim := next((c for c in load_words("talk")["ranks"] if asking.has("ranks", c)), ""):
        return _by_rank(claim, things, options, facts)
    if asking.has("unmeasured"):
        return None
    is_need = "wish" in roles or asking.has("using")
    relation = next((t.value for t in rest if t.role == "relation" and t.value in CLAIMS), "")
    if relation and things and not is_need:
        pairs = ((own, mark) for mark in _meant(things[-1], facts) for own in options)
        fitting = ((own, m) for own, m in pairs if facts.lies(own, CLAIMS[relation], m))
        own, mark = next(fitting, (None, None))
        return own, [Note("place", CLAIMS[relation], marks=(mark,))] if mark else []
    if colors := [token.value for token in rest if token.role == "color"]:
        fitting_color = [own for own in options if facts.has_color(own, colors[0])]
        return max(fitting_color, key=lambda own: color_fit(own, colors[0]), default=None), []
    if things and things[0].noun and roles <= NAMING and roles & {"copula", "command"}:
        return next((own for own in options if facts.is_called(own, things[0].noun)), None), []
    need = without(" ".join(token.text for token in rest if token.text[0].isalnum()), "choosing")
    return _by_need(need, options, facts, meanings)


def _by_rank(
    claim: str, things: list[Description], options: Sequence[SceneObject], facts: FactChecker
) -> Choice | None:
    marks: tuple[SceneObject, ...] = ()
    if RANKS[claim][0] == "distance" and things:
        given = [thing for thing in things if thing.object_id is not None] or things
        marks = tuple(m for m in _meant(given[-1], facts) if m not in options)[:1]
        if not marks:
            return None
    chosen = facts.ranked(claim, options, *marks)
    words = f"{claim} you" if RANKS[claim][0] == "distance" and not marks else claim
    return (chosen, [Note("most", words, marks=marks)]) if chosen else None


def _by_need(
    need: str, options: Sequence[SceneObject], facts: FactChecker, meanings: Meanings
) -> Choice | None:
    if not need:
        return None
    # A mug is listed for hot drinks, and will do whatever a cup does.
    names = [sorted(facts.layout.vocabulary.nouns_for(own.label)) for own in options]
    starts = np.cumsum([0, *map(len, names[:-1])])
    fits = meanings.need_fits(need, [name for own in names for name in own])
    fits = np.maximum.reduceat(fits, starts)
    fits += TIE * meanings.need_fits(need, [own.label for own in options])
    if fits.max() < LEAST_NEED:
        return None, []
    chosen = options[int(np.argmax(fits))]
    use = use_of(chosen, need, facts.layout.vocabulary, meanings)
    return chosen, [Note("use", use)] * bool(use)


def _meant(thing: Description, facts: FactChecker) -> list[SceneObject]:
    ranking = facts.search.find(thing)
    return [facts.layout.entries[row] for row in ranking.rows[ranking.named >= LIKELY]]
