"""Keeping the name that a user gave a room, although rooms are segmented again as the map grows."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scipy.spatial import KDTree

from scene_llm_ros.memory.objects import SceneObject


def given_names(entries: Sequence[SceneObject], rooms: dict[int, str]) -> dict[int, str]:
    """The user's room name by ID, for the entries that have one. `rooms` has the automatic names.

    An object that was in the room when it was named keeps the name. So does everything in a room
    that has half of those objects, or whose objects are half from that room.
    """
    named = {entry.id: entry.given_room for entry in entries if entry.given_room}
    totals, members = Counter(named.values()), defaultdict[str, list[SceneObject]](list)
    for entry in entries if named else ():
        members[rooms[entry.id]].append(entry)
    for own in members.values():
        counts = Counter(entry.given_room for entry in own if entry.given_room)
        held = {name for name, count in counts.items() if 2 * count >= min(totals[name], len(own))}
        if bearers := [entry for entry in own if entry.given_room in held]:
            tree = KDTree([entry.box.center for entry in bearers])
            for entry in own:
                named.setdefault(entry.id, bearers[tree.query(entry.box.center)[1]].given_room)
    return named
