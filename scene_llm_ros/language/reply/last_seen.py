"""Saying where and when a thing was last seen."""

import math

from scene_llm_ros.language.reply.describing import position_of
from scene_llm_ros.language.reply.video_places import has_clock, times_of
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.text.sentences import mention, sentence, subject
from scene_llm_ros.memory.objects import MISSING, SceneObject
from scene_llm_ros.vocabulary.words import load_words

NS_PER_S = 1e9
WHOLE_UNITS = 1.5  # a time is given in the largest unit of which it has this many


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
