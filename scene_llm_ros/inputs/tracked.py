"""Giving poses to a recording that has none."""

import logging
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.folders.sequence import plausible_rate
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.inputs.upright import AUTO, read_up
from scene_llm_ros.odometry.hindsight import trajectory_of
from scene_llm_ros.odometry.view import View
from scene_llm_ros.sensors.frame import Frame

PROGRESS_FRAMES = 300

log = logging.getLogger(__name__)


class Tracked(Recording):
    """It is read twice: first for its poses, so that each frame's is final when it is mapped."""

    def __init__(self, source: Recording, up: str) -> None:
        """`up` is in the first frame's optical axes."""
        self._source, self.frame_id = source, source.frame_id
        self._first_up = None if up.lower() in ("", AUTO) else read_up(up)
        self._poses: dict[int, np.ndarray] = {}
        self._slowing = 1.0

    def __len__(self) -> int:
        return len(self._poses) or len(self._source)

    def __iter__(self) -> Iterator[Frame]:
        if not self._poses:
            self._track()
        for index, frame in enumerate(self._frames()):
            if index in self._poses:
                if not self._source.has_times:
                    frame = replace(frame, stamp_ns=round(frame.stamp_ns * self._slowing))
                yield replace(frame, map_from_camera=self._poses[index], map_from_odom=None)

    def _frames(self) -> Iterator[Frame]:
        return (frame for frame in self._source if isinstance(frame, Frame))

    def _track(self) -> None:
        log.info("The recording has no poses, so they are worked out from its pictures")
        stamps_ns: list[int] = []

        def views() -> Iterator[View]:
            for frame in self._frames():
                up = self._source.up_at(frame.stamp_ns)
                yield View(frame, up if stamps_ns or self._first_up is None else self._first_up)
                stamps_ns.append(frame.stamp_ns)
                if len(stamps_ns) % PROGRESS_FRAMES == 0:
                    log.info("Tracked %d of %d frames", len(stamps_ns), len(self._source))

        poses = {n: pose for n, pose in enumerate(trajectory_of(views())) if pose is not None}
        if not poses:
            raise InputError(
                "The recording has no poses, and too little depth from 0.1 to 6 m to work them out "
                "from. If its depth is in other units, set units_per_metre:=N."
            )
        if lost := [own for n, own in enumerate(stamps_ns) if n not in poses]:
            log.warning(
                "Tracking was lost for %d of %d frames, the first of them %.1f s in. They are not "
                "mapped.",
                *(len(lost), len(stamps_ns), (lost[0] - stamps_ns[0]) / 1e9),
            )
        if not self._source.has_times:
            timed = [(stamps_ns[n] / 1e9, pose) for n, pose in poses.items()]
            self._slowing = 1 / plausible_rate(timed, 1)
        self._poses = poses
