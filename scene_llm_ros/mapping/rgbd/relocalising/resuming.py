"""Carrying on with a saved scene: it is sought, moved into today's frame, and joined."""

import logging
import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from scene_llm_ros.geometry.poses import heading, inverse
from scene_llm_ros.mapping.rgbd.relocalising import jumps
from scene_llm_ros.mapping.rgbd.relocalising.differences import differences
from scene_llm_ros.mapping.rgbd.relocalising.joining import join
from scene_llm_ros.mapping.rgbd.relocalising.same_frame import witnesses
from scene_llm_ros.mapping.rgbd.relocalising.search import Match, Search, Sought, attempt
from scene_llm_ros.mapping.rgbd.relocalising.survey import Survey
from scene_llm_ros.mapping.rgbd.state import RgbdState
from scene_llm_ros.mapping.worker import Job
from scene_llm_ros.memory.moving import moved_scene
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.stopwatch import stage

log = logging.getLogger(__name__)


class Restart(NamedTuple):
    """A scene that must take the place of this mapping, whose frame has turned out to be wrong."""

    scene: Snapshot
    is_checked: bool


class Resumption:
    def __init__(self, state: RgbdState, saved: Snapshot | None, view_count: int) -> None:
        """`state` is today's. `saved` stands in for it, read-only, until it is found."""
        self._state, self._view_count = state, view_count
        self.search: Search | None = None
        if saved:
            self.search = Search([first := Sought(saved)], first)
        self.today_from_saved: np.ndarray | None = None
        """None until a saved scene has been found."""
        self.restart: Restart | None = None
        self._last: Frame | None = None

    @property
    def waiting(self) -> SceneMemory | None:
        """The saved scene that stands in for today's."""
        return self.search.shown.memory if self.search and self.search.shown else None

    def seek(self, scenes: Iterable[Snapshot]) -> None:
        """Look for these too. Call it before anything is mapped, so that no ID is given twice."""
        for scene in filter(witnesses, scenes):
            self.search = self.search or Search()
            self.search.sought.append(Sought(scene))
            self._state.memory.reserve_ids(scene.next_id)

    def note_frame(self, frame: Frame) -> bool:
        """Whether to map it."""
        last, self._last = self._last, frame
        if (search := self.search) is None:
            if last and (move := self.today_from_saved) is not None:
                self._note_step(last, frame, move)
        elif sought := search.in_same_frame(frame):
            self._resume_in_place(search, sought)
        elif search.shown and search.shown.check.is_agreeing:
            return False  # the networks will probably not be needed
        return self.restart is None

    def job(self, keyframes: int, last_chance: bool) -> Job | None:
        search, state = self.search, self._state
        if not search or state.loops.is_correcting or not search.is_due(keyframes, last_chance):
            return None
        today = state.snapshot()
        work = partial(stage("relocalising")(attempt), search.begin_attempt(keyframes), today)
        return Job(work, partial(self._note_attempt, search, today))

    def _note_attempt(self, search: Search, today: Snapshot, match: Match | None) -> None:
        if search is not self.search:
            return
        if match and self._state.loops.is_correcting:  # today's scene is about to move
            search.try_again()
        elif match and search.has_jumped and np.array_equal(match.today_from_saved, np.eye(4)):
            self._resume_in_place(search, match.sought)
        elif match:
            self._join(match)
        else:
            search.note_failure(today)

    def _resume_in_place(self, search: Search, sought: Sought) -> None:
        today, saved = self._state.snapshot(), sought.memory.snapshot()
        if search.has_jumped or sought.check.has_disagreed:
            # What was mapped before the robot localised is in another frame.
            log.info("Depth now agrees with a saved scene, so it is resumed")
            self.restart = Restart(replace(saved, next_id=today.next_id), is_checked=True)
            return
        if search.shown:
            self._state.memory.carry_on_as(saved)
        self._join(Match(sought, np.eye(4), differences(sought.check.survey, Survey(today))))

    def _join(self, match: Match) -> None:
        sought, move, found = match
        saved, has_moved = sought.memory.snapshot(), not np.array_equal(move, np.eye(4))
        if not self.waiting:
            self._state.memory.carry_on_anew()
        self.search, self.today_from_saved = None, move
        join(self._state, moved_scene(saved, move), found, self._view_count, has_moved)
        if not has_moved:
            log.info("Depth agrees with a saved scene, so it is resumed")
            return
        x, y, z, yaw = heading(move)
        log.info(
            "A saved scene of %d objects is found, by %d of them, and is resumed. It is moved into "
            "today's frame: turned by %.1f degrees, and shifted by (%.2f, %.2f, %.2f) m",
            *(len(saved.objects), len({old.id for old, _ in found.same + found.moved})),
            *(math.degrees(yaw), x, y, z),
        )

    def _note_step(self, last: Frame, frame: Frame, move: np.ndarray) -> None:
        """A robot may localise in its old map after the scene was found. That is no drift, to be
        spread along the path: the whole scene must go back."""
        if jumps.undoes(last, frame, move):
            log.info("The map frame has jumped back to the saved scene's, so the scene follows it")
            scene = moved_scene(self._state.snapshot(), inverse(move))
            self.restart = Restart(scene, is_checked=False)
