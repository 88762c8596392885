"""Answers that name rooms and storeys."""

from collections import Counter
from dataclasses import replace

import numpy as np

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.query import Description, Query
from scene_llm_ros.language.reply.absence import absence
from scene_llm_ros.language.reply.objects import NO_VIEWER
from scene_llm_ros.language.reply.properties import direction
from scene_llm_ros.language.search.choosing import choose
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.text.room_names import kind_of
from scene_llm_ros.language.text.sentences import (
    MAX_LISTED,
    in_series,
    listing,
    sentence,
    subject,
    with_article,
)
from scene_llm_ros.language.text.wording import described, place_text
from scene_llm_ros.rooms.kinds import evidence, room_kinds

SHOWN = 4  # objects that stand for a room
MAX_ROOMS_LISTED = 20


def room_reply(query: Query, search: Search) -> Answer:
    target = query.targets[0]
    if not search.room_index.rooms:
        return Answer(Status.NOT_FOUND, "I have seen nothing to tell a room by.", "none")
    if target.viewer:
        return _of_asker(query, search)
    if target.is_anything and not target.constraints and query.intent != "size":
        return _of_building(query, search)
    return _of_objects(query, search)


def _of_asker(query: Query, search: Search) -> Answer:
    room_index, place, position = search.room_index, query.targets[0].place, search.asker
    if position is None and len(room_index.rooms) > 1:
        return NO_VIEWER
    room = room_index.rooms[0] if position is None else room_index.room_at(position)
    storey = room_index.storey_of(room)
    upon = f" on storey {storey}" * (len(room_index.storeys) > 1 or query.of_rooms == "storey")
    text = f"You are in {with_article(room)}{upon}."
    if place is None:
        return Answer(Status.ANSWERED, text, room if query.of_rooms == "room" else str(storey))
    short = "yes" if room in room_index.called(place.room) else "no"
    return Answer(Status.ANSWERED, f"{sentence(short)} {text}", short)


def _of_building(query: Query, search: Search) -> Answer:
    room_index, place = search.room_index, query.targets[0].place
    rooms = room_index.called(place.room) if place and place.room else room_index.rooms
    if place and place.storey:
        there = room_index.fit(replace(place, room=""), search.asker)[0]
        rooms = [room for room in rooms if there[room_index.rows_in(room)].mean() >= 0.5]
    known = _rooms_text(rooms or room_index.rooms, search)
    lacking = f"I know of no room {place_text(place)}. " if place and not rooms else ""
    if place and place.room and not rooms:
        lacking = f"I know of no {place.room}{' there' * bool(place.storey)}. "
    names = (
        rooms if query.of_rooms == "room" else sorted({str(room_index.storey_of(r)) for r in rooms})
    )
    if query.intent == "count":
        return Answer(Status.ANSWERED, lacking + known, str(len(names)))
    if query.intent == "exists":
        short = "yes" if rooms else "no"
        return Answer(Status.ANSWERED, f"{sentence(short)} {lacking}{known}", short)
    if not rooms:
        return Answer(Status.NOT_FOUND, lacking + known, "none")
    if place is None or not place.room:
        return Answer(Status.ANSWERED, known, ", ".join(names))
    return _room_itself(rooms, query, search)


def _rooms_text(rooms: list[str], search: Search) -> str:
    room_index, shown = search.room_index, rooms[:MAX_ROOMS_LISTED]
    parts = [
        in_series([with_article(room) for room in shown if room_index.storey_of(room) == storey])
        + f" on storey {storey}" * (len(room_index.storeys) > 1)
        for storey in sorted({room_index.storey_of(room) for room in shown})
    ]
    parts += [f"and {len(rooms) - len(shown)} more"] * (len(rooms) > len(shown))
    return f"I know of {len(rooms)} room{'s' * (len(rooms) > 1)}: {'; '.join(parts)}."


def _room_itself(rooms: list[str], query: Query, search: Search) -> Answer:
    """A room's objects are those most typical of its kind. The nearest room comes first."""
    layout, room_index, position = search.layout, search.room_index, search.asker
    middles = {room: layout.boxes.center[room_index.rows_in(room)].mean(axis=0) for room in rooms}
    if position is not None:
        rooms = sorted(rooms, key=lambda room: float(np.linalg.norm(middles[room] - position)))
    parts, entries = [], []
    for room in rooms[:MAX_LISTED]:
        shown = [layout.entries[row] for row in _typical_objects(room, search)]
        upon = f"on storey {room_index.storey_of(room)}, " * (len(room_index.storeys) > 1)
        around = "around ({:.1f}, {:.1f})".format(*middles[room][:2])
        parts.append(sentence(f"{with_article(room)} is {upon}{around}, with {listing(shown)}"))
        entries += shown
    short = rooms[0]
    if query.intent in ("direction", "distance"):
        if position is None:
            return NO_VIEWER
        way = direction(layout.row_of[entries[0].id], search)
        parts.insert(1, sentence(way.text))
        metres = np.linalg.norm((middles[rooms[0]] - position)[:2])
        short = way.short if query.intent == "direction" else f"{metres:.2f} m"
    status = Status.AMBIGUOUS if len(rooms) > 1 else Status.ANSWERED
    return Answer(status, " ".join(parts), short, tuple(ObjectSummary.of(e, 1.0) for e in entries))


def _typical_objects(room: str, search: Search) -> np.ndarray:
    layout, rows, names = search.layout, search.room_index.rows_in(room), room_kinds().names
    odds = evidence([layout.entries[row] for row in rows], layout.vocabulary)
    own = odds[:, names.index(kind_of(room)) if kind_of(room) in names else -1]
    return rows[np.lexsort((-layout.boxes.radius[rows], -own))][:SHOWN]


def _of_objects(query: Query, search: Search) -> Answer:
    target: Description = query.targets[0]
    choice, by_room = (
        choose(target, search, exact=query.intent == "count"),
        query.of_rooms == "room",
    )
    if not choice.entries:
        counts = query.intent == "count"
        status = Status.ANSWERED if counts else Status.NOT_FOUND
        return Answer(status, absence(choice, search), "0" if counts else "none")
    places = [entry.room if by_room else str(entry.storey) for entry in choice.entries]
    tally = Counter(places)
    names = [name for name, _ in tally.most_common(1)] if query.intent == "size" else list(tally)
    parts = []
    for name in names[:MAX_LISTED]:
        there = [e for e, place in zip(choice.entries, places, strict=True) if place == name]
        where = f"in {with_article(name)}" if by_room else f"on storey {name}"
        lead = subject(there[0]) if len(there) == 1 else f"{listing(there)} are"
        if query.intent == "size":
            lead = f"the most {described(target, several=True)}, {len(there)}, are"
        parts.append(sentence(f"{lead} {where}"))
    found = zip(choice.entries, choice.scores, places, strict=True)
    objects = tuple(ObjectSummary.of(e, float(score)) for e, score, at in found if at in names)
    if query.intent == "count":
        return Answer(Status.ANSWERED, " ".join(parts), str(len(names)), objects)
    status = Status.AMBIGUOUS if choice.undecided and len(names) > 1 else Status.ANSWERED
    return Answer(
        status, " ".join(parts), ", ".join(names) if target.several else names[0], objects
    )
