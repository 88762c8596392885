"""Depth from past keyframes, to tell whether an object is new, or has already gone."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile

import numpy as np
from scipy.spatial.distance import pdist, squareform

from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.memory.depth_views import DepthView
from scene_llm_ros.memory.objects import Observation, SceneObject
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.fusion import sighting
from scene_llm_ros.tracking.presence import PresenceCheck

STEP_PX = 2
MAX_RECORDS = 300  # beyond this, the older of the two most similar views is dropped
KEPT_RECENT = 100  # so that no keyframe is dropped while it waits for the networks
DECIDING_KEYFRAMES = 3  # this many keyframes that show an object's place are enough to decide
# Two points on the optical axis, by which views are compared.
AXIS = np.array([[0, 0, 0], [0, 0, 2.0]])
SAME_VIEW_M = 0.1


@dataclass(eq=False)
class _Record:
    number: int
    frame: Frame
    has_color: bool = True
    stored: DepthView | None = None
    """None until people have been masked out of it."""


class KeyframeHistory:
    def __init__(self, stored: Iterable[DepthView] = ()) -> None:
        self._records = [_Record(0, view.frame(), False, view) for view in stored]
        self._share()

    def take_in(self, stored: Iterable[DepthView], number: int) -> None:
        """Add an earlier run's views. In a loop closure they move with that keyframe."""
        self._records[:0] = (_Record(number, view.frame(), False, view) for view in stored)
        self._thin_out()
        self._share()

    def add(self, frame: Frame, number: int) -> None:
        self._records.append(_Record(number, frame.strided(STEP_PX)))
        if len(self._records) > MAX_RECORDS:
            self._thin_out()
            self._share()

    def _thin_out(self) -> None:
        while len(self._records) > MAX_RECORDS:
            axes = [_axis(record.frame) for record in self._records]
            apart = squareform(pdist(axes)) + np.tril(np.full((len(axes),) * 2, np.inf))
            del self._records[apart[:-KEPT_RECENT].min(axis=1).argmin()]

    def note_perceived(self, stamp_ns: int, people: np.ndarray) -> None:
        for record in (r for r in self._records if r.has_color and r.frame.stamp_ns == stamp_ns):
            depth_m = record.frame.depth_m * ~people[::STEP_PX, ::STEP_PX]
            record.frame = replace(record.frame, depth_m=depth_m)
            record.stored = DepthView.of(record.frame)
        self._share()

    def change(self, frame_of: Callable[[int, Frame], Frame]) -> None:
        """Replace each frame by `frame_of(number, frame)`, as after a loop closure."""
        for record in self._records:
            frame = record.frame = frame_of(record.number, record.frame)
            record.stored = record.stored and replace(
                record.stored, stamp_ns=frame.stamp_ns, map_from_camera=frame.map_from_camera
            )
        self._share()

    def was_empty(self, entry: SceneObject, by_ns: int) -> bool | None:
        """Whether the last keyframes up to that time saw its place empty. None if none saw it."""
        records = (record for record in reversed(self._records) if record.frame.stamp_ns <= by_ns)
        return next(_verdicts(entry, records), None)

    def is_new(self, entry: SceneObject) -> bool:
        """Whether the first keyframes that showed its place saw it empty."""
        records = (r for r in self._records if r.frame.stamp_ns < entry.first_seen_ns)
        first = list(islice(_verdicts(entry, records), DECIDING_KEYFRAMES))
        return 2 * sum(first) > len(first)

    def newly_hidden(
        self, entries: list[SceneObject], frame: Frame
    ) -> list[tuple[SceneObject, int]]:
        """The objects that the last keyframe from this pose showed and this one does not, each with
        that keyframe's stamp."""
        earlier = (r for r in reversed(self._records) if r.frame.stamp_ns < frame.stamp_ns)
        axis = _axis(frame)
        alike = (r for r in earlier if np.abs(_axis(r.frame) - axis).max() < SAME_VIEW_M)
        if (record := next(alike, None)) is None:
            return []
        then, now = (
            PresenceCheck(record.frame, record.has_color),
            PresenceCheck(frame.strided(STEP_PX)),
        )
        looks = zip(entries, then.looks(entries), now.looks(entries), strict=True)
        return [
            (entry, record.frame.stamp_ns)
            for entry, before, after in looks
            if before.is_there and after.as_seen < before.as_seen / 2
        ]

    def still_there(
        self, observations: list[Observation], keyframe: Frame, now: Frame
    ) -> list[Observation]:
        """The observations, without those whose place was empty when last seen after `keyframe`."""
        if now.stamp_ns <= keyframe.stamp_ns:
            return observations
        undecided, gone = {own: sighting(own, keyframe, 0) for own in observations}, set()
        frames = now, *(record.frame for record in reversed(self._records))
        for frame in takewhile(lambda own: own.stamp_ns > keyframe.stamp_ns, frames):
            looks = PresenceCheck(frame).looks(list(undecided.values()))
            for observation, look in zip(list(undecided), looks, strict=True):
                if look.is_gone or look.is_solid:
                    del undecided[observation]
                    gone |= {observation} if look.is_gone else set()
        return [observation for observation in observations if observation not in gone]

    def _share(self) -> None:
        self.stored = tuple(record.stored for record in self._records if record.stored)


def _axis(frame: Frame) -> np.ndarray:
    return transformed(frame.map_from_camera, AXIS).ravel()


def _verdicts(entry: SceneObject, records: Iterable[_Record]) -> Iterator[bool]:
    """For each keyframe that can tell, whether the object's place was empty."""
    for record in (r for r in records if r.frame.might_show([entry.box])[0][0]):
        look = PresenceCheck(record.frame, record.has_color).look(entry)
        if look.is_there or look.is_unlike:
            yield look.is_unlike
