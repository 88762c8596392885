"""Answers about objects that have been found: colour, size, shape, distance and direction."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs
from scene_llm_ros.language.reply.describing import appearance_of, description_of, whereabouts
from scene_llm_ros.language.reply.placement import placements
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.spatial.appearance import shape_fits
from scene_llm_ros.language.spatial.viewer import HOURS
from scene_llm_ros.language.text.sentences import indefinite, mention, subject
from scene_llm_ros.vocabulary.words import load_words

WAYS = {"front": "forward", "behind": "backward", "left": "left", "right": "right"}
STRAIGHT_DEGREES = 18.0  # people say "left" of most of what is not straight ahead or behind


@dataclass(frozen=True)
class Statement:
    text: str
    short: str


def color(row: int, search: Search) -> Statement:
    entry = search.layout.entries[row]
    said = " and ".join(entry.main_colors) or "of unknown colour"
    return Statement(f"{subject(entry)} {said}", entry.color or "unknown")


def size(row: int, search: Search) -> Statement:
    entry = search.layout.entries[row]
    (breadth, length), height = sorted(entry.oriented_box.size[:2]), entry.box.size[2]
    if not any(entry.box.size):
        return Statement(f"the size of {mention(entry)} is not known", "unknown")
    text = f"{subject(entry)} {length:.2f} m long, {breadth:.2f} m wide and {height:.2f} m tall"
    return Statement(text, f"{length:.2f} x {breadth:.2f} x {height:.2f} m")


def shape(row: int, search: Search) -> Statement:
    fits = shape_fits(entry := search.layout.entries[row])
    best = max(fits, key=lambda name: fits[name])
    words = best if fits[best] > 0.9 else "square or round, which its box does not tell"
    return Statement(f"{subject(entry)} {words}", best)


def where(row: int, search: Search) -> Statement:
    """By what holds it or, if nothing does and the asker's place is known, by its direction."""
    text, short = whereabouts(row, search)
    if search.viewer is None or not search.viewer.placed:
        return Statement(text, short)
    way, side = _way(row, search)
    held = any(own.relation in ("on", "in", "under") for own in placements(row, search)[:1])
    return Statement(f"{text}, {way}", short if held else side)


def describe(row: int, search: Search) -> Statement:
    return Statement(description_of(row, search), search.layout.entries[row].label)


def kind(row: int, search: Search) -> Statement:
    """What is known of it beyond its name."""
    entry = search.layout.entries[row]
    words = appearance_of(entry)
    return Statement(f"{subject(entry)} {indefinite(words, entry)}", words)


def direction(row: int, search: Search) -> Statement:
    way, side = _way(row, search)
    return Statement(f"{subject(search.layout.entries[row])} {way}", WAYS[side])


def _way(row: int, search: Search) -> tuple[str, str]:
    viewer, boxes = search.viewer, search.layout.boxes[np.array([row])]
    assert viewer is not None
    off = {side: float(viewer.degrees_off(boxes, hour)[0]) for side, hour in HOURS.items()}
    side = min(
        off,
        key=lambda name: off[name] + (name in ("front", "behind")) * (90 - 2 * STRAIGHT_DEGREES),
    )
    hour = round(float(viewer.bearing(boxes)[0]) / 30) % 12 or 12
    place = f"{load_words('replies')['asker'][side]}, at {hour} o'clock"
    return f"{place}, {viewer.gap_m(boxes)[0]:.1f} m away", side


def distance(row: int, search: Search, other: int | None = None) -> Statement:
    """Between centres: from the asker along the ground, or between two objects in space."""
    layout, viewer = search.layout, search.viewer
    boxes = layout.boxes[np.array([row])]
    if other is None:
        assert viewer is not None
        metres = float(np.linalg.norm(boxes.center[0, :2] - viewer.position[:2]))
        gap, origin = viewer.gap_m(boxes)[0], "you"
    else:
        pairs = Pairs(boxes, layout.boxes[np.array([other])])
        metres, gap, origin = (
            pairs.distance_m[0, 0],
            pairs.gap_m[0, 0],
            mention(layout.entries[other]),
        )
    text = f"{subject(layout.entries[row])} {metres:.2f} m from {origin}, centre to centre"
    return Statement(f"{text}, with a gap of {gap:.2f} m", f"{metres:.2f} m")


PROPERTIES = {
    "color": color,
    "size": size,
    "shape": shape,
    "where": where,
    "describe": describe,
    "kind": kind,
    "direction": direction,
    "distance": distance,
}
