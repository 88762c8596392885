"""The keyframes and their links: one segment that is the map, and others not yet joined to it."""

import math
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.odometry.gravity import seen_up
from scene_llm_ros.odometry.keyframe import Keyframe
from scene_llm_ros.odometry.locating import LOOK_AHEAD_M
from scene_llm_ros.odometry.matching import votes
from scene_llm_ros.odometry.pose_graph import Link, adjoints, link_errors, optimised
from scene_llm_ros.odometry.registration import Fit
from scene_llm_ros.odometry.view import View

MAX_KEYFRAMES = 1000  # about 300 m of path. Beyond it, the oldest are forgotten
SEARCHED = 48  # the keyframes that a view is compared with at one time. They take turns
PROBES = 60  # the points of a keyframe by which its share of a view is judged
NEAR_M, FACING = 3.0, math.cos(math.radians(60))  # from further off, a place looks too different
# Standard deviations of up. They are small because a link's is understated by as much.
SEEN_UP_RAD, FELT_UP_RAD = 0.006, 0.03
MAX_STRAIN = 0.1  # in metres or radians: a link that the rest cannot give way to is false
SLIPS = 3.0  # but a link may give way by this many times its slip


class Measurement(NamedTuple):
    a_from_b: np.ndarray
    information: np.ndarray
    """6x6, of a shift and then a turn in a's frame."""
    slip_m: float

    @classmethod
    def of(cls, fit: Fit) -> "Measurement":
        """From the keyframe, b, to the view, a."""
        slips = np.repeat([fit.slip_m, fit.slip_m / LOOK_AHEAD_M], 3)
        covariance = np.linalg.inv(fit.information) + np.diag(slips**2)
        return cls(fit.view_from_key, np.linalg.inv(covariance), fit.slip_m)

    @classmethod
    def between(cls, one: Fit, other: Fit) -> "Measurement":
        """From the fits of two keyframes, a and b, to one view."""
        a, b, to_view = cls.of(one), cls.of(other), adjoints(one.view_from_key[None])[0]
        information = np.linalg.inv(np.linalg.inv(a.information) + np.linalg.inv(b.information))
        a_from_b = inverse(one.view_from_key) @ other.view_from_key
        return cls(a_from_b, to_view.T @ information @ to_view, a.slip_m + b.slip_m)


class Atlas:
    def __init__(self) -> None:
        self.keyframes: list[Keyframe] = []
        self.home: int | None = None
        """The segment that is the map, with z up."""
        self._links: dict[tuple[Keyframe, Keyframe], Measurement] = {}
        self._rng = np.random.default_rng(0)

    def segment(self, number: int | None) -> list[Keyframe]:
        return [key for key in self.keyframes if key.segment == number]

    def add(self, key: Keyframe) -> None:
        self.keyframes.append(key)
        if key.segment == self.home:
            key.seen_up = seen_up(key)

    def trim(self, in_use: Collection[Keyframe]) -> None:
        """Bounds the memory of a camera that runs all day. What was seen while lost goes first."""
        while len(self.keyframes) > MAX_KEYFRAMES:
            old = [key for key in self.keyframes if key not in in_use][: MAX_KEYFRAMES // 2]
            self.remove(next((key for key in old if key.segment != self.home), old[0]))

    def remove(self, key: Keyframe) -> None:
        self.keyframes.remove(key)
        self._links = {pair: link for pair, link in self._links.items() if key not in pair}

    def connect(self, a: Keyframe, b: Keyframe, measured: Measurement) -> None:
        """Two segments become one."""
        if a.segment != b.segment:
            a_from_b_segment = a.pose @ measured.a_from_b @ inverse(b.pose)
            if b.segment == self.home or (a.segment != self.home and b.segment < a.segment):
                self._move(a.segment, inverse(a_from_b_segment), b.segment)
            else:
                self._move(b.segment, a_from_b_segment, a.segment)
        self._links[a, b] = measured

    def disconnect(self, a: Keyframe, b: Keyframe) -> None:
        del self._links[a, b]

    def are_connected(self, a: Keyframe, b: Keyframe) -> bool:
        return (a, b) in self._links or (b, a) in self._links

    def settle(self, segment: int, map_from_segment: np.ndarray) -> None:
        """Makes this segment the map."""
        self.home = segment
        self._move(segment, map_from_segment, segment)

    def relax(self, segment: int) -> bool:
        """Spreads the links' disagreement. False, with nothing moved, if too much is left."""
        keys = self.segment(segment)
        rows = {key: row for row, key in enumerate(keys)}
        measured = {pair: own for pair, own in self._links.items() if pair[0] in rows}
        links = [
            Link(rows[a], rows[b], own.a_from_b, own.information)
            for (a, b), own in measured.items()
        ]
        if not links:
            return True
        ups = [
            k.seen_up / SEEN_UP_RAD if k.seen_up.any() else k.felt_up / FELT_UP_RAD for k in keys
        ]
        before = np.array([key.pose for key in keys])
        poses = optimised(before, links, np.array(ups) * (segment == self.home))
        a, b, a_from_b, _ = map(np.array, zip(*links, strict=True))
        strains = np.abs(link_errors(poses[a], poses[b], a_from_b)).max(axis=1)
        if not np.all(strains < [MAX_STRAIN + SLIPS * own.slip_m for own in measured.values()]):
            return False
        for key, pose in zip(keys, poses, strict=True):
            key.pose = pose
        return True

    def in_view(self, segment: int, pose: np.ndarray, view: View) -> list[tuple[float, Keyframe]]:
        """The keyframes that should show what this view does, each with its share, best first."""
        found, view_from_segment = [], inverse(pose)
        keys = self.segment(segment)
        poses = np.array([key.pose for key in keys])
        is_near = np.linalg.norm(poses[:, :3, 3] - pose[:3, 3], axis=1) < NEAR_M
        for row in np.flatnonzero(is_near & (poses[:, :3, 2] @ pose[:3, 2] > FACING)):
            relative = view_from_segment @ poses[row]
            inside = view.camera.project(transformed(relative, keys[row].samples.points[:PROBES]))[
                0
            ]
            nearness = 1 - np.linalg.norm(relative[:3, 3]) / NEAR_M
            found.append((float(inside.sum() / PROBES * nearness), keys[row]))
        return sorted(found, key=lambda own: -own[0])

    def resembling(self, view: View, keys: list[Keyframe], count: int) -> list[Keyframe]:
        """The few of `keys` that look most like the view."""
        if not keys:
            return []
        keys = [keys[row] for row in self._rng.permutation(len(keys))[:SEARCHED]]
        scores = votes(view.features, [key.samples.features for key in keys])
        return [keys[row] for row in np.argsort(-scores)[:count]]

    def _move(self, segment: int, new_from_old: np.ndarray, new: int) -> None:
        for key in self.segment(segment):
            key.pose, key.segment = new_from_old @ key.pose, new
            if new == self.home:
                key.seen_up = seen_up(key)
