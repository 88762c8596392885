"""Choosing the landmarks by which to say where an object is."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs, unit
from scene_llm_ros.language.reply.video_places import neighbours, place_in_pictures
from scene_llm_ros.language.search.priors import salience
from scene_llm_ros.language.search.search import HOLDS, Search
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.viewer import beside, gazes

NEIGHBOURS = 24  # the nearest, among which a landmark is sought
HOLDERS = ("container", "cabinet", "shelf", "sink", "appliance", "closet", "bathtub", "cart")
REACH_M = 0.7  # the gap over which a landmark's worth falls by e
SAME_KIND = 0.2  # the worth of one with the object's own label
MAX_DROP_M = 1.0  # a bin is not "under the picture" that hangs farther above it than this
BY_A_WALL_M = 0.3
MID_ROOM_M = 0.9  # from every wall
CLEAR_SIDE = 0.8  # the fit from which a side is named, and not just "next to"


@dataclass(frozen=True)
class Placement:
    relation: str
    landmark: int
    """Its row."""


def neighbours_of(row: int, search: Search) -> np.ndarray:
    """The nearest objects first."""
    layout = search.layout
    if search.snapshot.is_video:
        return neighbours(layout, row)[:NEIGHBOURS]
    others = layout.objects[layout.identity[layout.objects] != layout.identity[row]]
    pairs = Pairs(layout.boxes[np.array([row])], layout.boxes[others])
    return others[np.argsort(pairs.gap_m[0] + 0.1 * pairs.distance_m[0])[:NEIGHBOURS]]


def placements(row: int, search: Search) -> list[Placement]:
    """What it is on or in, and then on, under, above or next to what. The most telling is first."""
    layout, rows, others = search.layout, np.array([row]), neighbours_of(row, search)
    if search.snapshot.is_video:
        place = place_in_pictures(layout, row, others)
        return [Placement(*place)] if place else []
    radius, pairs = layout.boxes.radius, relations.RowPairs(layout, rows, others)
    fits = {name: relations.MEASURES[name](pairs)[0] for name in ("on", "in", "above", "under")}
    fits["in"] *= layout.called(*HOLDERS)[others] * (not layout.called("seat")[row])
    fits["under"] *= (radius[others] > radius[row]) * (not layout.called("seat")[row])
    is_close = pairs.gap_m[0] < MAX_DROP_M
    support = np.maximum(fits["on"], fits["in"]) * (radius[others] > radius[row] / 2)
    support *= 1 - 0.01 * np.arange(len(others))
    found = []
    if support.max(initial=0) >= HOLDS:
        best = int(support.argmax())
        found.append(Placement("on" if fits["on"][best] >= HOLDS else "in", int(others[best])))
    above, under = ((fits[name] >= HOLDS) & is_close for name in ("above", "under"))
    near = (relations.MEASURES["near"](pairs)[0] >= HOLDS) & (support < HOLDS)
    carried = relations.MEASURES["on"](pairs.swapped)[:, 0] >= HOLDS
    labels = np.array([layout.entries[other].label for other in others], object)
    worth = salience(layout, others) * np.exp(-pairs.level_gap_m[0] / REACH_M)
    worth *= np.where(labels == layout.entries[row].label, SAME_KIND, 1)
    worth *= (above | under | near) * ~carried * (support < HOLDS)
    for index in np.argsort(-worth, kind="stable")[: np.count_nonzero(worth)]:
        if labels[index] not in (layout.entries[own.landmark].label for own in found):
            name = "above" if above[index] else "under" if under[index] else "near"
            found.append(Placement(name, int(others[index])))
    return found


def with_side(place: Placement, row: int, search: Search) -> Placement:
    """A thing that stands against a wall is seen from one side, so its left is everyone's.

    The side must also hold from where the asker is, since the wall may be only the map's edge.
    """
    layout, mark = search.layout, np.array([place.landmark])
    if place.relation != "near" or not layout.has_sizes:
        return place
    if layout.wall_gaps_m[place.landmark].min() > BY_A_WALL_M:
        return place
    pairs = Pairs(layout.boxes[np.array([row])], layout.boxes[mark])
    views = [gazes(layout, mark)]
    if search.viewer:
        views.append(unit(pairs.second.center[:, :2] - search.viewer.position[:2]))
    for side in ("left", "right", "front"):
        if all(beside(side, pairs, gaze)[0, 0] >= CLEAR_SIDE for gaze in views):
            return Placement(side, place.landmark)
    return place


def part_of_room(row: int, layout: Layout) -> str:
    """As in "in the corner", by the walls that are mapped. Empty if it is nowhere in particular."""
    rows = np.array([row])
    if layout.is_landmark[row] or not layout.has_sizes or not len(layout.mapped_walls):
        return ""
    gap_m = Pairs(layout.boxes[rows], layout.boxes[layout.mapped_walls]).level_gap_m.min()
    if gap_m > BY_A_WALL_M:
        return "in the middle of the room" * bool(layout.wall_gaps_m[row].min() > MID_ROOM_M)
    if relations.is_hung(layout, rows)[0] >= HOLDS:
        return "on the wall"
    return "in the corner" * bool(layout.wall_gaps_m[row].max() < BY_A_WALL_M)
