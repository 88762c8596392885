"""Saying where an object is, and what tells it from others of its kind."""

from collections.abc import Iterable, Iterator

import numpy as np

from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.reply.placement import (
    Placement,
    neighbours_of,
    part_of_room,
    placements,
    with_side,
)
from scene_llm_ros.language.reply.video_places import has_clock, times_of
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.text.sentences import (
    indefinite,
    is_plural,
    mention,
    subject,
    with_article,
)
from scene_llm_ros.language.text.wording import relation_text, said
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import singular_phrase, split_words

PLACES_TRIED = 3
LANDMARKS_TRIED = 6
MAX_AMBIGUITY = 0.6  # of the object's score, above which another still fits its description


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
    place = next(iter(placements(row, search)), None)
    is_held = place is not None and place.relation in ("on", "in")
    area = "" if is_held or (room and place) else part_of_room(row, search.layout)
    if place:
        place = with_side(place, row, search)
        word, other = relation_text(place.relation), search.layout.entries[place.landmark]
        words = f"{area} {word}".strip()
        return f"{words} {mention(other)}{room}", f"{words} the {other.label}"
    if area:
        return area + room, area
    if not entry.has_geometry:
        position = f"in view {times_of(entry)}" if has_clock(entry) else "apart from the others"
        return position, position
    position = "at ({:.2f}, {:.2f}, {:.2f})".format(*entry.box.center)
    return position + room, position


def appearance_of(entry: SceneObject) -> str:
    """As in "brown table"."""
    return " ".join(filter(None, [entry.color * (entry.color not in entry.label), entry.label]))


def description_of(row: int, search: Search) -> str:
    """Its colour, name and place, and as little more as makes the search find it and no other."""
    entry = search.layout.entries[row]
    colors = [color_words()[word] for word in split_words(entry.color) if word in color_words()]
    known = Description(singular_phrase(entry.label), constraints=tuple(map(Constraint, colors)))

    def first_unique(constraints: Iterable[Constraint]) -> Constraint | None:
        tried = ((c, ambiguity(row, known.with_constraint(c), search)) for c in constraints)
        return next((c for c, share in tried if share <= MAX_AMBIGUITY), None)

    places = [_as_constraint(own, row, search) for own in placements(row, search)[:PLACES_TRIED]]
    is_held = bool(places) and places[0].name in ("on", "in")
    where = [] if is_held else [part_of_room(row, search.layout)]
    if places:
        place = (None if is_held else first_unique(places)) or places[0]
        known = known.with_constraint(place)
        where.append(said(place))
    clauses, superlative = [" ".join(where).strip()], ""
    if ambiguity(row, known, search) > MAX_AMBIGUITY:
        best = first_unique(_distinctions(row, search))
        if best and best.rank and not best.landmarks:
            superlative = f". It is the {said(best)} one"
        elif best and best.rank == 1 and where[-1:] == [said(Constraint("near", best.landmarks))]:
            clauses = [" ".join([*where[:-1], said(best)]).strip()]  # "closest to" says "next to"
        elif best and said(best) not in clauses[0]:
            clauses.append(said(best))
    called = f", called {entry.name}" if entry.name else ""
    this, it = ("these are", "They are") if is_plural(entry) else ("this is", "It is")
    text = f"{this} {indefinite(appearance_of(entry), entry)} {id_token(entry.id)}{called}"
    if placed := ", ".join(filter(None, clauses)):
        text += f". {it} {placed}"
    return text + superlative


def _as_constraint(place: Placement, row: int, search: Search) -> Constraint:
    name = with_side(place, row, search).relation
    return Constraint(name, (by_label(search.layout.entries[place.landmark]),))


def by_label(entry: SceneObject) -> Description:
    return Description(singular_phrase(entry.label))


def ambiguity(row: int, description: Description, search: Search) -> float:
    """The best other candidate's score, over this one's."""
    ranking = search.find(description)
    own = search.layout.are_same(np.array([row]), ranking.rows)[0]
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
