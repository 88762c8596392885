"""Following the camera from keyframe to keyframe, and linking it to places that it has seen."""

from collections import deque
from itertools import count
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import interpolated, inverse
from scene_llm_ros.odometry.atlas import Atlas, Measurement
from scene_llm_ros.odometry.keyframe import Keyframe
from scene_llm_ros.odometry.locating import apart_m, follow, is_sure, is_whole, link
from scene_llm_ros.odometry.movers import Movers
from scene_llm_ros.odometry.registration import Fit
from scene_llm_ros.odometry.view import View

# With less of its keyframe in view, or further from it, the camera needs another.
KEPT_OVERLAP, KEPT_APART_M = 0.6, 0.6
REUSED = 1.15  # an old keyframe that is nearer by this factor serves as that
MIN_DEPTH_SHARE = 0.05  # of the picture
MIN_SAMPLES = 60
NEIGHBOURS = 2  # the keyframes in view, besides its own, that a new one is linked to
MIN_SHARE_IN_VIEW = 0.25
# A slow walker shows only against a view from seconds ago, so views are kept this far apart.
RECENT_VIEWS, RECENT_STEP_NS = 6, 300_000_000
DRIFT_SHARE = 0.1  # of the path, at most
LOOP_M = 0.2  # a link to a keyframe from before this much possible drift closes a loop
SLACK_M = 0.4  # a loop that corrects this much more than the possible drift is false
STRAINED_M = 0.02  # a link that agrees this well with the poses can wait for the next relaxation
MAX_STEPS = 2.0  # the camera is expected to keep its speed for at most this many frame periods
GLIMPSE_NS = 2_000_000_000  # after a shorter loss, the camera is sought where it was
SEARCH_NS = 300_000_000  # how often a camera that is off the map looks for it


class Placement(NamedTuple):
    """It stays true when its keyframe is corrected."""

    stamp_ns: int
    key: Keyframe
    key_from_view: np.ndarray

    @property
    def pose(self) -> np.ndarray:
        return self.key.pose @ self.key_from_view


class Tracker:
    """When the camera cannot be followed it starts a new segment, and joins that on when it can."""

    def __init__(self) -> None:
        self.atlas = Atlas()
        self.map_from_odom = np.eye(4)
        """All that loops have moved the camera by, while it was on the map."""
        self._last: Placement | None = None
        self._left: Placement | None = None
        """Where the camera was when it was last lost."""
        self._spare: tuple[View, Fit] | None = None
        """The last view, unless it is a keyframe already."""
        self._recent: deque[tuple[Placement, Camera, np.ndarray]] = deque(maxlen=RECENT_VIEWS)
        self._movers: Movers | None = None
        self._step, self._step_ns = np.eye(4), 1
        self._segments, self._drift_m, self._searched_ns = count(), 0.0, 0

    def track(self, view: View) -> Placement | None:
        """None for a view with too little depth to be of use."""
        if np.count_nonzero(view.depth_m) < MIN_DEPTH_SHARE * view.depth_m.size:
            return None
        movers = Movers(view, self._movers)
        placed = self._follow(view, movers) or self._begin(view)
        self._last, self._movers = placed or self._last, movers
        return placed

    def trim(self) -> None:
        """After this, an earlier `Placement` may no longer follow corrections."""
        self.atlas.trim([own.key for own in (self._last, self._left) if own])

    def _follow(self, view: View, movers: Movers) -> Placement | None:
        if (last := self._last) is None:
            return None
        gap_ns = view.stamp_ns - last.stamp_ns
        steps = gap_ns / self._step_ns if 0 <= gap_ns < GLIMPSE_NS else 0
        ahead = interpolated(np.eye(4), self._step, min(steps, MAX_STEPS))
        fit = _followed(last, view, ahead)
        # The last view is nearer than the keyframe, and so may give a better fit.
        if self._spare and not (fit and (is_sure(fit) or is_whole(fit))):
            last = self._last = self._keep(last.key, *self._spare)
            fit = _followed(last, view, ahead)
        if fit is None:
            return None
        placed = Placement(view.stamp_ns, last.key, inverse(fit.view_from_key))
        self._step, self._step_ns = inverse(last.pose) @ placed.pose, max(gap_ns, 1)
        self._drift_m += DRIFT_SHARE * apart_m(self._step, np.eye(4)) / 2
        recent = [own for own in self._recent if own[0].key.segment == last.key.segment]
        seen = [(own.pose, camera, free_m) for own, camera, free_m in recent[:1] + recent[1:][-1:]]
        seen.append((last.key.pose, last.key.camera, last.key.free_m))
        movers.compare(
            (inverse(pose) @ placed.pose, camera, free_m) for pose, camera, free_m in seen
        )
        if not recent or abs(view.stamp_ns - recent[-1][0].stamp_ns) > RECENT_STEP_NS:
            self._recent.append((placed, view.camera, view.free_m))
        last.key.drop_moved(view, fit.view_from_key)
        self._spare = view, fit
        is_astray = self._left is not None and self._left.key.segment != last.key.segment
        must_search = is_astray and abs(view.stamp_ns - self._searched_ns) > SEARCH_NS
        return self._keep(last.key, view, fit) if _nearness(fit) < 1 or must_search else placed

    def _begin(self, view: View) -> Placement | None:
        atlas, key = self.atlas, Keyframe(view, np.eye(4), next(self._segments), self._drift_m)
        if len(key.samples.points) < MIN_SAMPLES:
            return None
        if last := self._last:
            is_home = last.key.segment == atlas.home
            if is_home or self._left is None or len(atlas.segment(last.key.segment)) > 1:
                self._left = last
            elif last.key.segment != self._left.key.segment:  # one picture that led nowhere
                atlas.remove(last.key)
        self._spare, self._step = None, np.eye(4)
        atlas.add(key)
        self._rejoin(key, view)
        return Placement(view.stamp_ns, key, np.eye(4))

    def _keep(self, parent: Keyframe, view: View, fit: Fit) -> Placement:
        """Makes the view a keyframe, unless an old one shows nearly the same."""
        atlas, self._spare = self.atlas, None
        self._drift_m += fit.slip_m
        key = Keyframe(
            view, parent.pose @ inverse(fit.view_from_key), parent.segment, self._drift_m
        )
        in_view = atlas.in_view(key.segment, key.pose, view)
        atlas.add(key)
        atlas.connect(key, parent, Measurement.of(fit))
        fits = {parent: fit} | self._close_loops(key, view, parent, in_view)
        if self._rejoin(key, view):
            return Placement(view.stamp_ns, key, np.eye(4))
        best = max(fits, key=lambda other: _nearness(fits[other]))
        if _nearness(fits[best]) < REUSED or (best is parent and not self._is_astray(key)):
            return Placement(view.stamp_ns, key, np.eye(4))
        atlas.remove(key)
        for other in fits:
            if other is not best and not atlas.are_connected(best, other):
                atlas.connect(best, other, Measurement.between(fits[best], fits[other]))
        return Placement(view.stamp_ns, best, inverse(fits[best].view_from_key))

    def _is_astray(self, key: Keyframe) -> bool:
        return self._left is not None and self._left.key.segment != key.segment

    def _close_loops(
        self, key: Keyframe, view: View, parent: Keyframe, in_view: list[tuple[float, Keyframe]]
    ) -> dict[Keyframe, Fit]:
        atlas, before, fits = self.atlas, key.pose, dict[Keyframe, Fit]()
        near = [own for share, own in in_view if share > MIN_SHARE_IN_VIEW and own is not parent]
        old = [k for k in atlas.segment(key.segment) if key.drift_m - k.drift_m > LOOP_M]
        tried = [*near[:NEIGHBOURS], *[own for own in near if own in old][:1]]
        tried += atlas.resembling(view, [k for k in old if k not in (*tried, parent)], 1)
        for other in dict.fromkeys(tried):
            guess = inverse(key.pose) @ other.pose
            if not (fit := link(other.samples, view, guess if other in near else None)):
                continue
            off_m = apart_m(fit.view_from_key, guess)
            if off_m > SLACK_M + key.drift_m - other.drift_m:
                continue
            atlas.connect(key, other, Measurement.of(fit))
            if off_m < STRAINED_M or atlas.relax(key.segment):
                fits[other] = fit
            else:
                atlas.disconnect(key, other)
        if key.segment == atlas.home:
            self.map_from_odom = key.pose @ inverse(before) @ self.map_from_odom
        return fits

    def _rejoin(self, key: Keyframe, view: View) -> bool:
        """Looks for the view in the other segments."""
        atlas, left, self._searched_ns = self.atlas, self._left, view.stamp_ns
        others = [own for own in atlas.keyframes if own.segment != key.segment]
        if left and left.key in others and abs(view.stamp_ns - left.stamp_ns) < GLIMPSE_NS:
            is_new = left is not self._last  # or it has just been tried
            if is_new and (fit := _followed(left, view, self._step)):
                atlas.connect(key, left.key, Measurement.of(fit))
                return True
        for other in atlas.resembling(view, others, 1 if key.segment == atlas.home else 3):
            if fit := link(other.samples, view, None):
                atlas.connect(key, other, Measurement.of(fit))
                return True
        return False


def _followed(last: Placement, view: View, ahead: np.ndarray) -> Fit | None:
    """The camera may have kept its speed, or stopped."""
    guesses = [inverse(last.key_from_view @ step) for step in (ahead, np.eye(4))]
    return follow(last.key.samples, view, guesses)


def _nearness(fit: Fit) -> float:
    """Under 1, the keyframe no longer serves."""
    return min(
        fit.overlap / KEPT_OVERLAP, KEPT_APART_M / (apart_m(fit.view_from_key, np.eye(4)) + 1e-9)
    )
