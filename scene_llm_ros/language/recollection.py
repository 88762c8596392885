"""The scene as it was, and saying where and when a thing was in it."""

import math
from dataclasses import replace

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.language.describing import position_of
from scene_llm_ros.language.search import Search
from scene_llm_ros.language.sentences import mention, sentence, subject
from scene_llm_ros.language.video.places import has_clock, times_of
from scene_llm_ros.memory.objects import MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.words import load_words

NS_PER_S = 1e9
WHOLE_UNITS = 1.5  # a time is given in the largest unit of which it has this many


def as_it_was(snapshot: Snapshot) -> Snapshot:
    """With what is missing put back, and what has moved in its old place."""
    return replace(snapshot, entries={key: _put_back(e) for key, e in snapshot.entries.items()})


def _put_back(entry: SceneObject) -> SceneObject:
    if entry.state == MISSING:
        return replace(entry, state=PRESENT)
    if entry.moved_from is None:
        return entry
    box = Box(entry.moved_from, entry.box.size)
    return replace(entry, box=box, voxels=None, color_word=entry.color, room="", storey=0)


def ago(stamp_ns: int, now_ns: int) -> str:
    """As in "3 minutes ago". It is empty for a time that is not known."""
    if not stamp_ns:
        return ""
    seconds = (now_ns - stamp_ns) / NS_PER_S
    for unit, length in reversed(load_words("history")["units"].items()):
        if seconds >= WHOLE_UNITS * float(length):
            return f"{round(seconds / float(length))} {unit}s ago"
    return "just now"


def place_in(search: Search, entry: SceneObject) -> tuple[str, str]:
    """In full, and in short."""
    return position_of(search.layout.row_of[entry.id], search)


def seen_when(entry: SceneObject, now_ns: int) -> str:
    """By a video's own clock, every time that it shows the object. Otherwise only the last."""
    return times_of(entry) if has_clock(entry) else ago(entry.last_seen_ns, now_ns)


def last_sighting(entry: SceneObject, now: Search, then: Search) -> str:
    when = seen_when(entry, now.snapshot.stamp_ns)
    if has_clock(entry):
        return f"I saw {mention(entry)} {when}."
    if entry.state == MISSING:
        where = f"{place_in(then, entry)[0]} {when}".strip()
        return f"{sentence(f'{subject(entry)} missing')} I last saw it {where}."
    seen = f" I last saw it {when}." * bool(when)
    return sentence(f"{subject(entry)} {place_in(now, entry)[0]}") + seen


def moved_m(entry: SceneObject) -> float:
    return math.dist(entry.moved_from or entry.box.center, entry.box.center)
