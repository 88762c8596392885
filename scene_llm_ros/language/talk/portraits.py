"""The notes for a description of one object, of several, and of the scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.reply.describing import (
    LANDMARKS_TRIED,
    MAX_AMBIGUITY,
    ambiguity,
    by_label,
)
from scene_llm_ros.language.reply.placement import neighbours_of, placements
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.appearance import basic_color
from scene_llm_ros.language.talk.claims import CLAIMS, HOLDS, PLACES, FactChecker
from scene_llm_ros.language.talk.notes import Note, Notes, name_of
from scene_llm_ros.language.text.sentences import is_plural
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.rooms.kinds import UNNAMED
from scene_llm_ros.vocabulary.words import load_words, plural, singular_phrase, split_words

MAX_SUMMED = 8
MAX_LARGE_OBJECTS, MAX_ON_EACH = 4, 2  # the most large things that are named, and things on each
ROOMS, EACH_ROOM = 4, 3
SURE = 0.3  # an object whose label is less sure is no landmark, if another will do
# The claims that tell an object from others of its kind, with the grammar's name and rank for each.
DISTINGUISHING = {
    "closest to": ("closest", 1),
    "largest": ("large", 1),
    "smallest": ("small", 1),
    "highest": ("top", 1),
    "lowest": ("bottom", 1),
    "farthest from": ("farthest", 1),
    "second closest to": ("closest", 2),
    "third closest to": ("closest", 3),
}


def place_note(entry: SceneObject, facts: FactChecker) -> Note | None:
    for place in placements(facts.layout.row_of[entry.id], facts.search):
        return Note("place", CLAIMS[place.relation], marks=(facts.layout.entries[place.landmark],))
    return None


def of_object(entry: SceneObject, facts: FactChecker) -> Notes:
    """Its colour, name and place, and whatever more makes the search find it and no other."""
    layout, notes = facts.layout, [Note("this", things=(entry,))]
    colors = (Constraint(color) for color in [basic_color(entry)] if color)
    known = Description(singular_phrase(entry.label), constraints=tuple(colors))
    if place := place_note(entry, facts):
        notes.append(place)
        known = known.with_constraint(Constraint(PLACES[place.words], (by_label(place.marks[0]),)))
    like = [e for e in layout.entries if e.label == entry.label]
    row, best = layout.row_of[entry.id], None
    if (least := ambiguity(row, known, facts.search)) > MAX_AMBIGUITY:
        for note in _distinctions(entry, like, facts):
            name, rank = DISTINGUISHING[note.words]
            told = known.with_constraint(Constraint(name, tuple(map(by_label, note.marks)), rank))
            if (own := ambiguity(row, told, facts.search)) < least:
                least, best = own, note
            if least <= MAX_AMBIGUITY:
                break
    if best:
        notes.append(best)
    elif not is_plural(entry) and (loads := _objects_on(entry, facts)):
        notes.append(Note("place", "holds", marks=loads))
    if (
        len(facts.search.room_index.rooms) > 1
        and entry.room not in ("", UNNAMED)
        and not entry.landmark
    ):
        notes.append(Note("room", _room_name(entry.room)))
    return Notes("object", tuple(notes), (entry,), tuple(like), entry.label)


def of_several(entries: Sequence[SceneObject], facts: FactChecker) -> Notes:
    groups = defaultdict[Note, list[SceneObject]](list)
    for entry in entries[:MAX_SUMMED]:
        groups[place_note(entry, facts) or Note("this")].append(entry)
    notes = [replace(note, things=tuple(own)) for note, own in groups.items()]
    notes += [Note("all", shared) for shared in _in_common(entries, facts)[:1]]
    if (largest := facts.ranked("largest", entries)) in entries[:MAX_SUMMED] and largest:
        notes.append(Note("most", "largest", (largest,)))
    return Notes("summary", tuple(notes), tuple(entries), tuple(entries))


def of_scene(entries: Sequence[SceneObject], facts: FactChecker) -> Notes:
    """`entries` are all that is in the room or the rooms that are meant."""
    rooms = Counter(entry.room for entry in entries)
    named_rooms = [room for room, _ in rooms.most_common() if room not in ("", UNNAMED)]
    label, count = Counter(map(name_of, entries)).most_common(1)[0]
    notes = [Note("count", f"{len(entries)} object{'s' * (len(entries) > 1)}")]
    notes += [Note("count", f"{count} {plural(label)}")] * (1 < count < len(entries))
    if len(rooms) > 1 and named_rooms:
        for room in named_rooms[:ROOMS]:
            own = _most_prominent([entry for entry in entries if entry.room == room])
            notes.append(Note("room", _room_name(room), tuple(own[:EACH_ROOM])))
        notes += _main_objects(entries, facts)[: max(ROOMS - len(named_rooms), 0)]
    else:
        notes = [Note("room", _room_name(room)) for room in named_rooms] + notes
        notes += _main_objects(entries, facts)
    named = dict.fromkeys(entry for note in notes for entry in (*note.things, *note.marks))
    return Notes("scene", tuple(notes), tuple(named), tuple(entries))


def _main_objects(entries: Sequence[SceneObject], facts: FactChecker) -> list[Note]:
    notes, told = list[Note](), set[SceneObject]()
    for entry in _most_prominent(entries):
        if entry not in told and len(notes) < MAX_LARGE_OBJECTS:
            loads = tuple(load for load in _objects_on(entry, facts) if load not in told)
            note = Note("place", "holds", marks=loads) if loads else place_note(entry, facts)
            notes.append(replace(note or Note("this"), things=(entry,)))
            told |= {entry, *loads}
    return notes


def _most_prominent(entries: Sequence[SceneObject]) -> list[SceneObject]:
    """One of each label, the large and the sure first."""
    order = sorted(entries, key=lambda entry: -(entry.box.radius + 0.1) * entry.score)
    first: dict[str, SceneObject] = {}
    for entry in order:
        first.setdefault(entry.label, entry)
    return list(first.values())


def _objects_on(entry: SceneObject, facts: FactChecker) -> tuple[SceneObject, ...]:
    layout, row = facts.layout, facts.rows([entry])
    rows = layout.objects[relations.holds("on", layout, layout.objects, row)[:, 0] >= HOLDS]
    others = [layout.entries[own] for own in rows if layout.entries[own].label != entry.label]
    return tuple(
        _most_prominent([own for own in others if own.score >= SURE] or others)[:MAX_ON_EACH]
    )


def _distinctions(
    entry: SceneObject, like: list[SceneObject], facts: FactChecker
) -> Iterator[Note]:
    layout = facts.layout
    counts = Counter(own.label for own in layout.entries)
    near = [layout.entries[row] for row in neighbours_of(layout.row_of[entry.id], facts.search)]
    marks: dict[str, SceneObject] = {}
    for mark in sorted(near, key=lambda own: (counts[own.label] > 1, own.score < SURE)):
        if mark.label != entry.label and len(marks) < LANDMARKS_TRIED:
            marks.setdefault(mark.label, mark)
    for claim in DISTINGUISHING:
        for own in [(mark,) for mark in marks.values()] if " " in claim else [()]:
            if facts.ranked(claim, like, *own) is entry:
                yield Note("most", claim, marks=own)


def _in_common(entries: Sequence[SceneObject], facts: FactChecker) -> list[str]:
    kinds = [
        k for k in load_words("talk")["kinds"] if np.all([facts.is_called(e, k) for e in entries])
    ]
    colors = {basic_color(entry) for entry in entries}
    several = len({entry.label for entry in entries}) > 1
    shared = [load_words("talk")["kinds"][kind] for kind in kinds] * several
    return shared + list(filter(None, colors)) * (len(colors) == 1)


def _room_name(room: str) -> str:
    return " ".join(split_words(room))
