"""What a user can put right in a scene. Each method returns a sentence on what it did."""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.errors import InputError, UnknownObject
from scene_llm_ros.memory.examples import Example, as_taught
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.rooms.assigning import assign_rooms
from scene_llm_ros.vocabulary.names import checked_name, key_of
from scene_llm_ros.vocabulary.things import load_vocabulary

# For lessons and for forgotten objects, since every object is compared with all of them.
MAX_EXAMPLES = 200
LISTED = 12


class Corrections:
    """A method that raises `InputError` has changed nothing."""

    def __init__(self, memory: SceneMemory, drop: Callable[[int], None] | None = None) -> None:
        """`drop` removes an object, for callers that keep state about it outside the memory."""
        self._memory, self._drop = memory, drop or memory.remove

    def name_object(self, object_id: int, name: str) -> str:
        """An empty name removes the object's name."""
        entry, name = self._object(object_id), checked_name(name, "name")
        for other in self._objects if name else ():
            if other.id != entry.id and key_of(other.name) == key_of(name):
                raise InputError(
                    f"{_called(other)} is called {other.name} already. Give it another name, or an "
                    "empty one, first."
                )
        self._memory.put(replace(entry, name=name))
        return f"{_called(entry)} {f'is now called {name}' if name else 'has no name now'}."

    def name_room(self, room: str, name: str) -> str:
        """An empty name restores the automatic one. Using another room's name merges the two."""
        name, rooms = checked_name(name, "name"), {key_of(e.room): e.room for e in self._objects}
        rooms.pop((), None)
        if (old := rooms.get(key_of(room))) is None:
            known = f"The rooms are: {', '.join(rooms.values())}" if rooms else "None is known yet"
            raise InputError(f"There is no room {room[:80]!r}. {known}.")
        twin = rooms.get(key_of(name), old)
        entries = list(self._memory.snapshot().entries.values())
        for entry in (entry for entry in entries if entry.room in (old, twin)):
            self._memory.put(replace(entry, room=name, given_room=name))
        if name:
            return f"{old!r} is now called {name}{', and one with it' * (twin != old)}."
        entries = list(self._memory.snapshot().entries.values())
        places = assign_rooms(entries, load_vocabulary())
        for entry in (entry for entry in entries if not entry.room):
            self._memory.put(replace(entry, room=places[entry.id].room))
        return f"{old!r} is named by its kind again."

    def teach(self, object_id: int, label: str) -> str:
        """Label this object and similar ones, now and later. An empty label undoes that."""
        entry, label = self._object(object_id), checked_name(label, "label").lower()
        snapshot = self._memory.snapshot()
        lessons = [own for own in snapshot.lessons if own.id != entry.id]
        if not label and len(lessons) == len(snapshot.lessons):
            raise InputError(f"Nothing was taught with {_called(entry)} as its example.")
        if (example := Example.of(entry, label)) is None:
            self._memory.put(replace(entry, label=label, score=1.0, aliases=(), taught=True))
            return (
                f"{_called(entry)} is now labelled {label}. It has no picture to find its like by."
            )
        if label and len(lessons) >= MAX_EXAMPLES:
            raise InputError(
                f"A scene holds {MAX_EXAMPLES} lessons. Use a vocabulary file for more."
            )
        lessons += [example] * bool(label)
        self._memory.note_examples(lessons, snapshot.forgotten)
        changed = []
        for before in self._objects:
            if (after := as_taught(before, lessons)) is not before:
                self._memory.put(after)
                changed += [before.id] * (after.label != before.label or before.id == entry.id)
        ids = " ".join(map(id_token, changed[:LISTED])) + " and more" * (len(changed) > LISTED)
        return f"Now labelled {label or 'as before'}: {ids}."

    def forget(self, object_id: int) -> str:
        """Remove it, and give no ID to the same thing if it is seen in that place again."""
        entry, snapshot = self._object(object_id), self._memory.snapshot()
        forgotten = [*snapshot.forgotten, *filter(None, [Example.of(entry, entry.label)])]
        lessons = [own for own in snapshot.lessons if own.id != entry.id]
        self._memory.note_examples(lessons, forgotten[-MAX_EXAMPLES:])
        self._drop(entry.id)
        for other in (other for other in self._objects if other.taught):
            self._memory.put(as_taught(other, lessons))
        return f"{_called(entry)} is forgotten."

    @property
    def _objects(self) -> tuple[SceneObject, ...]:
        return self._memory.snapshot().objects

    def _object(self, object_id: int) -> SceneObject:
        entry = self._memory.snapshot().get(object_id)
        if entry is None:
            raise UnknownObject(object_id)
        if entry.landmark:
            whole = "the building" if entry.part_of is None else id_token(entry.part_of)
            raise InputError(f"{_called(entry)} is a part of {whole}, and not an object.")
        return entry


def _called(entry: SceneObject) -> str:
    return f"The {entry.label} {id_token(entry.id)}"
