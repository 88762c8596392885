"""Saying what is not there, and what is there instead."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.language.query import IDENTITY, Description
from scene_llm_ros.language.reply.describing import whereabouts
from scene_llm_ros.language.search.choosing import Choice
from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.text.sentences import listing, sentence
from scene_llm_ros.language.text.wording import described, said
from scene_llm_ros.memory.objects import PERSON

OFFERED = 4


def absence(choice: Choice, search: Search) -> str:
    target, ranking, entries = choice.target, choice.ranking, search.layout.entries
    if target.need and not len(ranking.rows):
        return f"I have seen nothing for that. {_largest(search)}".strip()
    if (lacking := ranking.missing or target).noun == PERSON and not search.snapshot.is_video:
        return sentence(f"I see no {described(lacking)} now")  # people are not remembered
    parts = [sentence(f"I have seen no {described(ranking.missing or target)}")]
    anything = target.is_anything
    named = ranking.rows[ranking.named >= LIKELY]
    nearest = entries[ranking.rows[0]] if len(ranking.rows) else None
    if len(named) and not anything:
        color = entries[named[0]].color
        about_color = color and any(not c.landmarks for c in target.constraints)
        parts.append(
            sentence(whereabouts(named[0], search)[0] + f", and is {color}" * bool(about_color))
        )
    elif nearest and nearest.guesses and search.layout.is_a(nearest, target.noun):
        doubt = f"I cannot be sure about {listing([nearest])}."
        return f"I have seen no {described(target)} for certain. {doubt}"
    elif nearest and not anything:
        parts.append(f"The nearest thing to it is {listing([nearest])}.")
    place = _in_its_place(target, search)
    if place or len(parts) == 1:
        parts.append(place or _of_its_kind(target, search) or _largest(search))
    return " ".join(filter(None, parts))


def _in_its_place(target: Description, search: Search) -> str:
    for constraint in target.constraints:
        is_place = constraint.landmarks and constraint.name != IDENTITY
        if is_place and not (constraint.rank or constraint.negated):
            there = search.find(Description(constraints=(replace(constraint, hint=False),)))
            if len(rows := there.rows[there.holds][:OFFERED]):
                found = listing([search.layout.entries[row] for row in rows])
                return sentence(f"{said(constraint)} I see {found}")
    return ""


def _of_its_kind(target: Description, search: Search) -> str:
    layout = search.layout
    kinds = {kind for thing in layout.vocabulary.things_called(target.noun) for kind in thing.kinds}
    if not kinds or not len(layout.objects):
        return ""
    shared = sum(layout.called(kind)[layout.objects].astype(int) for kind in kinds)
    rows = np.flatnonzero(shared == max(np.max(shared), 1))[:OFFERED]
    return (
        f"Of its kind I have seen {listing([layout.entries[r] for r in rows])}."
        if len(rows)
        else ""
    )


def _largest(search: Search) -> str:
    layout = search.layout
    rows = np.argsort(-layout.boxes.radius[layout.objects])
    each_once = list({layout.entries[row].label: layout.entries[row] for row in rows}.values())
    return f"What I have seen includes {listing(each_once[:OFFERED])}." if each_once else ""
