"""What is true in a world. Between plainly so and plainly not lies a margin, and no question turns
on what falls in it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.pairs import Pairs, unit
from scene_llm_ros.language.spatial.viewer import Viewer
from scene_llm_ros.vocabulary.colors import similar_colors
from training.data.corpus.sighting import true_rgb
from training.data.corpus.world import World

NEGATIONS = {"not_near": "near", "not_on": "on", "not_holds": "holds"}
SIDES = {"right": (0, 1), "left": (0, -1), "behind": (1, 1), "front": (1, -1)}  # axis and sign
MY_SIDES = {"my_front": 0, "my_right": 90, "my_behind": 180, "my_left": -90}
# A superlative: the quantity, whether the most or the least wins, the place, and the lead needed.
SUPERLATIVES = {
    "largest": ("volume", 1, 0, 0.35),
    "smallest": ("volume", -1, 0, 0.35),
    "tallest": ("height", 1, 0, 0.18),
    "shortest": ("height", -1, 0, 0.18),
    "longest": ("length", 1, 0, 0.18),
    "highest": ("z", 1, 0, 0.2),
    "lowest": ("z", -1, 0, 0.2),
    "lightest": ("brightness", 1, 0, 0.18),
    "darkest": ("brightness", -1, 0, 0.18),
    "rightmost": ("rightward", 1, 0, 0.25),
    "leftmost": ("rightward", -1, 0, 0.25),
    "second_right": ("rightward", 1, 1, 0.25),
    "second_left": ("rightward", -1, 1, 0.25),
    "backmost": ("onward", 1, 0, 0.3),
    "frontmost": ("onward", -1, 0, 0.3),
    "middle": ("off_group", -1, 0, 0.25),
    "room_middle": ("off_room", -1, 0, 0.5),
    "alone": ("isolation", 1, 0, 0.6),
    "nearest_me": ("from_me", -1, 0, 0.3),
    "farthest_me": ("from_me", 1, 0, 0.3),
}
DISTANCE_LEAD_M = 0.2


class Verdict(NamedTuple):
    yes: np.ndarray
    no: np.ndarray

    def negated(self) -> "Verdict":
        return Verdict(self.no, self.yes)


def winner(values: np.ndarray, rivals: np.ndarray, place: int, lead: float) -> int | None:
    """The rival in that place from the top, if it is clear of its neighbours."""
    order = rivals[np.argsort(-values[rivals])]
    steps = -np.diff(values[order])
    clear = len(order) > place + 1 and (steps[max(place - 1, 0) : place + 1] >= lead).all()
    return int(order[place]) if clear else None


class Facts:
    def __init__(self, world: World) -> None:
        self.props, self.boxes = world.props, world.boxes
        self.pairs = Pairs(self.boxes, self.boxes)
        self.solid = np.array([not prop.landmark for prop in self.props])
        self.room = np.array([prop.room for prop in self.props])
        self._colors = np.array([prop.color for prop in self.props])
        self._insides = np.array([world.rooms[prop.room] for prop in self.props])
        self._fronts = np.stack([np.sin(self.boxes.yaw), -np.cos(self.boxes.yaw)], axis=1)
        self._outward = self.boxes.center[:, :2] - self._insides.reshape(-1, 2, 2).mean(axis=1)

    def gaze(self, rows: np.ndarray) -> np.ndarray:
        """At their fronts, from within the room. It is short if they face different ways."""
        return unit(0.5 * unit(self._outward[rows]) - self._fronts[rows]).mean(axis=0)

    def relation(self, name: str, viewer: Viewer | None) -> Verdict:
        """Each is (target, landmark)."""
        yes, no = self._sides(name, viewer) if name in SIDES else self._fixed[name]
        itself = np.eye(len(self.props), dtype=bool)
        return Verdict(yes & ~itself & (self.room[:, None] == self.room), no | itself)

    @cached_property
    def _fixed(self) -> dict[str, Verdict]:
        pairs, props, radius = self.pairs, self.props, self.boxes.radius
        on = np.array([[prop.support is other for other in props] for prop in props])
        under = np.array([[prop.cover is other for other in props] for prop in props])
        higher = self.boxes.bottom[:, None] > self.boxes.bottom + 0.05
        resting = Verdict(on, ~on & ~((pairs.gap_m < 0.15) & (pairs.share(0.05) > 0.2) & higher))
        over = np.maximum(pairs.share(0.15), pairs.share(0.15).T) > 0.5
        above = (over & (pairs.rise_m > -0.05) & self.solid & self.solid[:, None]) | under.T
        not_above = (pairs.level_gap_m > 0.35) | (pairs.offset[..., 2] < 0)
        reach_m = np.where(np.maximum(radius[:, None], radius) < 0.3, 0.25, 0.45)
        aside, ahead = self._along(-self._fronts)
        facing = -ahead / (np.abs(aside) + 0.01)
        return {
            "near": Verdict((pairs.gap_m < reach_m) & self.solid, pairs.gap_m > 2 * reach_m),
            "on": resting,
            "holds": Verdict(resting.yes.T & self.solid, resting.no.T),
            "above": Verdict(above, not_above & ~above),
            "below": Verdict(above.T, (not_above & ~above).T),
            "across": Verdict(
                (pairs.gap_m > 1) & (facing > 3) & self.solid, (pairs.gap_m < 0.5) | (facing < 1.2)
            ),
        }

    def _along(self, gaze: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """To the right of each landmark, and beyond it, when it is looked at along `gaze`."""
        offset = self.pairs.offset[..., :2]
        return (offset * gaze[..., ::-1] * (1, -1)).sum(axis=-1), (offset * gaze).sum(axis=-1)

    def _sides(self, name: str, viewer: Viewer | None) -> Verdict:
        gaze = -self._fronts
        if viewer:
            toward = unit(self.boxes.center[:, :2] - viewer.position[:2])
            gaze = viewer.forward if viewer.stated else toward
        (axis, sign), both, gap_m = SIDES[name], self._along(gaze), self.pairs.gap_m
        way, off = sign * both[axis], np.abs(both[1 - axis])
        yes = (way > 0.15) & (way > 1.2 * off) & (gap_m < 1.2) & (self.pairs.outside_m > 0)
        return Verdict(yes & self.solid, (way < 0.3 * off) | (gap_m > 2.5))

    def between(self, first: np.ndarray, second: np.ndarray) -> Verdict:
        """Whether each prop is between one of those rows and one of these."""
        centers = self.boxes.center[:, :2]
        offset, way = centers[:, None, None] - centers[first, None], centers[second]
        way = way - centers[first, None]
        length = np.linalg.norm(way, axis=-1) + 1e-6
        along = (offset * way).sum(axis=-1) / length**2
        aside = np.linalg.norm(offset - along[..., None] * way, axis=-1)
        yes = (np.abs(along - 0.5) < 0.35) & (aside < np.minimum(0.2 * length, 0.45))
        no = (np.abs(along - 0.5) > 0.5) | (aside > np.minimum(0.45 * length, 0.9))
        return Verdict(yes.any(axis=(1, 2)), no.all(axis=(1, 2)))

    def by_distance(self, name: str, marks: np.ndarray, rivals: np.ndarray) -> int | None:
        """The winner, if gaps and distances between centres agree on it."""
        sign, place = 1 if name == "farthest" else -1, int(name == "second_nearest")
        first, second = (
            winner(sign * length[:, marks].min(axis=1), rivals, place, lead)
            for length, lead in ((self.pairs.gap_m, 0.05), (self.pairs.distance_m, DISTANCE_LEAD_M))
        )
        return first if first == second else None

    def color(self, color: str) -> Verdict:
        like = self._colors[:, None] == np.array([color, *similar_colors(color)])
        return Verdict(like[:, 0], ~like.any(axis=1))

    def trait(self, name: str, viewer: Viewer | None) -> Verdict:
        """Of those that are no superlative."""
        if name in MY_SIDES:
            assert viewer is not None
            off = np.abs((viewer.bearing(self.boxes) - MY_SIDES[name] + 180) % 360 - 180)
            return Verdict(off < 45, off > 80)
        if name == "on_floor":
            return Verdict(self.boxes.bottom < 0.05, self.boxes.bottom > 0.3)
        centers, reach = self.boxes.center[:, :2], np.array([p.reach[:2] for p in self.props])
        gaps = np.minimum(centers - self._insides[:, :2], self._insides[:, 2:] - centers) - reach
        if name == "corner":
            return Verdict(gaps.max(axis=1) < 0.5, gaps.max(axis=1) > 1)
        return Verdict(gaps.min(axis=1) < 0.15, gaps.min(axis=1) > 0.5)

    def superlative(self, name: str, rivals: np.ndarray, viewer: Viewer | None) -> int | None:
        quantity, sign, place, lead = SUPERLATIVES[name]
        values = self._quantity(quantity, rivals, viewer)
        return None if values is None else winner(sign * values, rivals, place, lead)

    def _quantity(self, name: str, rivals: np.ndarray, viewer: Viewer | None) -> np.ndarray | None:
        boxes = self.boxes
        focus = boxes.center[rivals, :2].mean(axis=0)
        offset = boxes.center[:, :2] - focus
        match name:
            case "volume":
                return np.log(boxes.half.prod(axis=1))
            case "height":
                return np.log(boxes.half[:, 2])
            case "length":
                return np.log(boxes.half[:, :2].max(axis=1))
            case "z":
                return boxes.center[:, 2]
            case "brightness":
                return np.array([true_rgb(prop).mean() for prop in self.props])
            case "off_group":
                return np.linalg.norm(offset, axis=1)
            case "off_room":
                return np.linalg.norm(self._outward, axis=1)
            case "isolation":
                return np.sort(self.pairs.distance_m[:, rivals], axis=1)[:, :2].max(axis=1)
            case "from_me":
                return viewer.apart_m(boxes) if viewer else None
        gaze = self.gaze(rivals)
        if viewer:
            gaze = viewer.forward if viewer.stated else unit(focus - viewer.position[:2])
        if np.linalg.norm(gaze) < 0.6:
            return None
        return offset @ unit(gaze if name == "onward" else gaze[::-1] * (1, -1))
