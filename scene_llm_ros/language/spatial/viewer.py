"""Left, right, front and behind, which depend on who looks from where."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes, Pairs, ramp, unit
from scene_llm_ros.language.spatial.layout import Layout

HOURS = {"front": 12, "right": 3, "behind": 6, "left": 9}
SIDE_DEGREES = 62.0  # from straight left, say, at which a thing stops being on the left
HOUR_DEGREES = 30.0
VIEW_DEGREES = 80.0  # half of what can be seen without turning
REACH_M = 0.7  # an arm's length
IN_FRONT_M = 0.4  # the gap to a thing that one stands at
WORKED_AT = ("table", "desk", "counter", "sink", "stove")
STAND_OFF_M = 2.0  # how far from a thing one stands to face it
# Weight of looking from the room's middle, beside that of looking at a thing's front.
INWARD_WEIGHT = 0.5


@dataclass(frozen=True)
class Viewer:
    position: np.ndarray
    """(3,)."""
    forward: np.ndarray
    """A unit vector on the ground."""
    placed: bool
    """The position is known, and was not made up to suit the direction."""
    stated: bool = False
    """The question itself says which way to look."""

    @classmethod
    def at(cls, pose: tuple[float, ...]) -> "Viewer":
        """From x, y, z and yaw."""
        forward = np.array([np.cos(pose[3]), np.sin(pose[3])])
        return cls(np.array(pose[:3], float), forward, placed=True)

    @property
    def right(self) -> np.ndarray:
        return np.array([self.forward[1], -self.forward[0]])

    def gap_m(self, boxes: Boxes) -> np.ndarray:
        return Pairs(Boxes.at(self.position[None]), boxes).level_gap_m[0]

    def apart_m(self, boxes: Boxes) -> np.ndarray:
        """For ranking, on the ground: a robot's base is not where its eyes are."""
        centres = np.linalg.norm(boxes.center[:, :2] - self.position[:2], axis=1)
        return (self.gap_m(boxes) + centres) / 2

    def bearing(self, boxes: Boxes) -> np.ndarray:
        """Degrees clockwise from straight ahead, to between each centre and its nearest point."""
        along = np.einsum("nwk,nk->nw", boxes.axes, self.position[:2] - boxes.center[:, :2])
        nearest = np.clip(along, -boxes.half[:, :2], boxes.half[:, :2])
        offset = boxes.center[:, :2] - self.position[:2]
        offset += 0.5 * np.einsum("nw,nwk->nk", nearest, boxes.axes)
        return np.degrees(np.arctan2(offset @ self.right, offset @ self.forward))

    def degrees_off(self, boxes: Boxes, hour: int) -> np.ndarray:
        return np.abs((self.bearing(boxes) - 30 * hour + 180) % 360 - 180)

    def senses(self, name: str, hour: int, boxes: Boxes) -> np.ndarray:
        """How far each box is on one of the viewer's sides, at an hour, in view or in reach."""
        if name == "reachable":
            return ramp(self.gap_m(boxes), REACH_M - 0.2, REACH_M + 0.2)
        limit = {"clock": HOUR_DEGREES, "visible": VIEW_DEGREES}.get(name, SIDE_DEGREES)
        off = self.degrees_off(boxes, hour if name == "clock" else HOURS.get(name, 12))
        return ramp(off, limit - 25, limit + 25)


def facing(layout: Layout, rows: np.ndarray, weights: np.ndarray, at: np.ndarray | None) -> Viewer:
    """Someone who faces those rows, from `at` if it is given."""
    focus = np.average(layout.boxes.center[rows], axis=0, weights=weights)
    if at is not None and np.linalg.norm(focus[:2] - at[:2]) > 0.3:
        return Viewer(at, unit(focus[:2] - at[:2]), placed=True, stated=True)
    forward = unit(np.average(gazes(layout, rows), axis=0, weights=weights) + np.array([1e-6, 0]))
    return Viewer(focus - STAND_OFF_M * np.append(forward, 0), forward, placed=False, stated=True)


def standing_at(layout: Layout, row: int, faces_it: bool) -> Viewer:
    """One faces a desk or a sink, looks into the room from a door, and otherwise looks outward."""
    rows, center = np.array([row]), layout.boxes.center[row]
    if not faces_it and layout.called("door")[row]:
        inward = unit(layout.middle_near(center[None])[0] - center[:2] + 1e-6)
        return Viewer(center, inward, placed=True, stated=True)
    if not faces_it and not layout.called(*WORKED_AT)[row]:
        return Viewer(center, unit(layout.fronts(rows)[0] + 1e-6), placed=True, stated=True)
    forward = unit(gazes(layout, rows)[0] + 1e-6)
    depth_m = np.abs(layout.boxes.axes[row] @ forward) @ layout.boxes.half[row, :2]
    position = center - (depth_m + IN_FRONT_M) * np.append(forward, 0)
    return Viewer(position, forward, placed=True, stated=True)


def gazes(layout: Layout, rows: np.ndarray) -> np.ndarray:
    """The way in which one would naturally look at each row: at its front, from within the room."""
    centers = layout.boxes.center[rows]
    outward = unit(centers[:, :2] - layout.middle_near(centers))
    return unit(INWARD_WEIGHT * outward - layout.fronts(rows))


def beside(name: str, pairs: Pairs, gaze: np.ndarray) -> np.ndarray:
    """How far each first box is left of, right of, in front of or behind each second.

    `gaze` is the direction in which each second box is looked at, (S, 2).
    """
    right = gaze[:, ::-1] * (1, -1)
    way = {"right": right, "left": -right, "behind": gaze, "front": -gaze}[name]
    offset, second = pairs.offset[..., :2], pairs.second
    ahead = (offset * way).sum(axis=-1)
    aside = np.abs(offset[..., 0] * way[:, 1] - offset[..., 1] * way[:, 0])
    breadth = (
        np.abs(np.einsum("sk,swk->sw", way[:, ::-1] * (1, -1), second.axes)) * second.half[:, :2]
    ).sum(axis=1)
    degrees = np.degrees(np.arctan2(np.maximum(aside - 0.5 * breadth, 0), ahead))
    return ramp(degrees, 35, 85) * ramp(ahead, 0.1, 0)
