"""Saying where an object is, and what tells it from others of its kind."""

from collections.abc import Iterator

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs
from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.reply.video_places import (
    has_clock,
    neighbours,
    place_in_pictures,
    times_of,
)
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.text.sentences import mention, subject, with_article
from scene_llm_ros.language.text.wording import relation_text, said
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import singular_phrase, split_words

NEIGHBOURS = 24  # the nearest, among which a landmark is sought
HOLDERS = ("container", "cabinet", "shelf", "sink", "appliance", "closet", "bathtub", "cart")
LANDMARKS_TRIED = 6
MAX_AMBIGUITY = 0.6  # of the object's score, above which another still fits its description


def place_of(row: int, search: Search) -> tuple[str, int] | None:
    """A relation and a landmark's row: on, in or under something, or else next to something."""
    layout, rows = search.layout, np.array([row])
    others = neighbours_of(row, search)
    if search.snapshot.is_video:
        return place_in_pictures(layout, row, others)
    radius = layout.boxes.radius
    for name in ("on", "in", "under", "near", "above"):
        fits = relations.holds(name, layout, rows, others)[0]
        fits *= (radius[others] > radius[row] / 2) * (1 - 0.01 * np.arange(len(others)))
        possible = {"in": layout.called(*HOLDERS)[others], "under": radius[others] > radius[row]}
        fits *= possible.get(name, 1)
        if fits.max(initial=0) >= 0.5:
            return name, int(others[fits.argmax()])
    return None


def neighbours_of(row: int, search: Search) -> np.ndarray:
    """The nearest objects first."""
    layout = search.layout
    if search.snapshot.is_video:
        return neighbours(layout, row)[:NEIGHBOURS]
    others = layout.objects[layout.objects != row]
    pairs = Pairs(layout.boxes[np.array([row])], layout.boxes[others])
    return others[np.argsort(pairs.gap_m[0] + 0.1 * pairs.distance_m[0])[:NEIGHBOURS]]


def whereabouts(row: int, search: Search) -> tuple[str, str]:
    """A sentence without its full stop, and the place alone: "on the table"."""
    text, short = position_of(row, search)
    return f"{subject(search.layout.entries[row])} {text}", short


def position_of(row: int, search: Search) -> tuple[str, str]:
    """As in "on the table <OBJ002> in the kitchen", and "on the table"."""
    entry, room_index = search.layout.entries[row], search.room_index
    room = f" in {with_article(entry.room)}" * (len(room_index.rooms) > 1 and not entry.landmark)
    if whole := entry.part_of is not None and search.snapshot.get(entry.part_of):
        return f"a part of {mention(whole)}", f"on the {whole.label}"
    room += f" on storey {entry.storey}" * (len(room_index.storeys) > 1)
    if place := place_of(row, search):
        word, other = relation_text(place[0]), search.layout.entries[place[1]]
        return f"{word} {mention(other)}{room}", f"{word} the {other.label}"
    if not entry.has_geometry:
        position = f"in view {times_of(entry)}" if has_clock(entry) else "apart from the others"
        return position, position
    position = "at ({:.2f}, {:.2f}, {:.2f})".format(*entry.box.center)
    return position + room, position


def description_of(row: int, search: Search) -> str:
    """Its colour, name and place, and as little more as makes the search find it and no other."""
    entry = search.layout.entries[row]
    colors = [color_words()[word] for word in split_words(entry.color) if word in color_words()]
    known = Description(singular_phrase(entry.label), constraints=tuple(map(Constraint, colors)))
    clauses = []
    if place := place_of(row, search):
        constraint = Constraint(place[0], (by_label(search.layout.entries[place[1]]),))
        known = known.with_constraint(constraint)
        clauses.append(f"It is {said(constraint)}.")
    if (before := ambiguity(row, known, search)) > MAX_AMBIGUITY:
        tried = [
            (ambiguity(row, known.with_constraint(c), search), c)
            for c in _distinctions(row, search)
        ]
        least, best = next(
            (t for t in tried if t[0] <= MAX_AMBIGUITY), min(tried, key=lambda t: t[0])
        )
        if least < before:
            words = f"one {said(best)}" if best.landmarks or not best.rank else f"{said(best)} one"
            clauses.append(f"It is the {words}.")
    kind = " ".join(filter(None, [entry.color, entry.label]))
    called = f", called {entry.name}" if entry.name else ""
    return " ".join(
        [
            f"This is {'an' if kind[0] in 'aeiou' else 'a'} {kind} {id_token(entry.id)}{called}.",
            *clauses,
        ]
    ).removesuffix(".")


def by_label(entry: SceneObject) -> Description:
    return Description(singular_phrase(entry.label))


def ambiguity(row: int, description: Description, search: Search) -> float:
    """The best other candidate's score, over this one's."""
    ranking = search.find(description)
    own = ranking.rows == row
    return float(ranking.scores[~own].max(initial=0) / ranking.scores[own].max(initial=1e-9))


def _distinctions(row: int, search: Search) -> Iterator[Constraint]:
    """None depends on a viewpoint, so a description stays true when the robot moves."""
    entries = search.layout.entries
    labels = [entries[other].label for other in search.layout.objects]
    near = [
        other for other in neighbours_of(row, search) if entries[other].label != entries[row].label
    ]
    near.sort(key=lambda other: labels.count(entries[other].label) > 1)
    marks = list(dict.fromkeys(by_label(search.layout.entries[other]) for other in near))[
        :LANDMARKS_TRIED
    ]
    yield from (Constraint("closest", (mark,), 1) for mark in marks)
    yield from (Constraint(name, rank=1) for name in ("large", "small", "top", "bottom"))
    yield from (Constraint("farthest", (mark,), 1) for mark in marks)
    yield from map(Constraint, ("corner", "middle"))
    for rank in (2, 3, 4):
        yield from (Constraint("closest", (mark,), rank) for mark in marks)
