"""Mapping posed RGB-D: geometry on every frame, and the networks on keyframes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.geometry.poses import heading
from scene_llm_ros.mapping.backlog import Backlog, WaitingView
from scene_llm_ros.mapping.changes import Changes
from scene_llm_ros.mapping.clock import Shift
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.coverage import Coverage
from scene_llm_ros.mapping.history import History
from scene_llm_ros.mapping.identities import Identities
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.looking import Sought
from scene_llm_ros.mapping.loop_closure import LoopClosure
from scene_llm_ros.mapping.moves import Moves
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.parts import Parts
from scene_llm_ros.mapping.people import People
from scene_llm_ros.mapping.resuming import FrameCheck
from scene_llm_ros.mapping.room_keeping import RoomKeeper
from scene_llm_ros.mapping.scheduling import Scheduler
from scene_llm_ros.mapping.screening import Screen
from scene_llm_ros.mapping.surveying import Surveyor
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.objects import View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.perceiver import Keyframe, Perceived
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.tracker import WELL_KNOWN_SIGHTINGS, Tracker


class DepthMapping:
    def __init__(
        self, start: Snapshot, networks: Networks, worker: Worker, settings: MapperSettings
    ) -> None:
        self._networks, self._worker, self._settings = networks, worker, settings
        effort = EFFORTS[settings.quality]
        self._memory = memory = SceneMemory(start)
        self._coverage, self._history = Coverage(), History(start.depth_views)
        backlog = Backlog(self._coverage, 1e6 * settings.backlog_mb)
        self._tracker = Tracker(memory, settings.views_per_object, networks.vocabulary)
        self._parts, self._people = Parts(memory, networks.vocabulary), People(memory)
        self._landmarks, self._changes = Landmarks(memory), Changes(memory)
        self._surveyor = Surveyor(start.ground)
        self._loops = LoopClosure(memory, self._surveyor, (backlog, self._history))
        novelty = settings.keyframe_novelty * effort.novelty
        self.scheduler = Scheduler(novelty, self._coverage, backlog, self._history, self._loops)
        self._moves = Moves(memory, self._tracker, self._history, self._loops.relocations)
        self._identities = Identities(
            memory, self._tracker, networks.namer, self._landmarks, self._moves, effort
        )
        self._rooms, self.check = RoomKeeper(memory, networks.vocabulary), FrameCheck(memory)
        self._finishing = self._naming_failed = False
        self.corrections = Corrections(memory, self._tracker.drop)
        self.screen = Screen(settings)
        self.keyframes = 0

    @stage("following")
    def follow(self, frame: Frame) -> dict[int, np.ndarray]:
        reduced = self._reduced(frame)
        if not self.screen.is_steady(frame, reduced):
            return {} if self.paused else self._shown(self._tracker.propagate(reduced))
        if not self.check.passes(reduced):
            return {}
        self._memory.note_frame(frame.stamp_ns, heading(frame.map_from_camera, forward_axis=2))
        self.scheduler.note_frame(frame.rgb, reduced)
        self._loops.note_frame(reduced)
        if not self._loops.is_correcting:
            self._note_gone(self._changes.note_frame(reduced))
            self._surveyor.note_frame(reduced, self._landmarks.floor_height_m, self._loops.count)
        tracked = self._tracker.propagate(reduced)
        self._finishing = False
        self._consider(tracked, reduced.stamp_ns, is_wanted=self._people.have_moved(reduced))
        return self._shown(tracked)

    def look_for(self, nouns: Iterable[str], is_fresh: bool) -> None:
        """`is_fresh`: the last frame shows what is before the camera now."""
        sought = Sought(nouns, self._memory.snapshot().present, self._networks.vocabulary)
        self.scheduler.look_for(sought, is_fresh)
        if self.scheduler.is_kept_waiting:
            self._worker.interrupt(self._networks.interrupt)

    def watch(self, frame: Frame) -> dict[int, np.ndarray]:
        """The masks, with nothing changed."""
        return {} if self.paused else self._shown(self._tracker.propagate(self._reduced(frame)))

    def set_clock(self, shift: Shift) -> None:
        self._worker.drain()
        for entry in list(self._memory.values()):
            self._memory.put(shift.applied_to(entry))
        before = self._memory.snapshot()
        self._memory.note_frame(shift.of(before.stamp_ns), before.viewpoint)
        self.scheduler.set_clock(shift)
        self._changes.set_clock(shift)
        self._loops.set_clock(shift.by_ns)

    def start_work(self) -> bool:
        """False if there is none for the networks."""
        if self._loops.is_due(last_chance=self._finishing):  # so no job's pose is about to move
            self._identities.name(self._loops.correct())
        # First names come before the next keyframe: only a named object can be asked for.
        if self._naming_failed or not self._identities.unnamed:
            self.scheduler.note_named()
        names_first = not (self._naming_failed or self.scheduler.is_kept_waiting)
        if (names_first and self._start_naming(True)) or self._start_keyframe():
            return True
        if self._start_naming(True):
            return True
        self.scheduler.sought = None
        return self._start_naming(False) or self._start_rooms()

    def begin_finishing(self) -> None:
        if not self._finishing and (latest := self.scheduler.latest):
            self._finishing = True
            self._consider(self._tracker.propagate(latest), latest.stamp_ns)

    @property
    def paused(self) -> str:
        return self.check.verdict

    def snapshot(self) -> Snapshot:
        return replace(
            self._memory.snapshot(),
            ground=self._surveyor.ground,
            depth_views=self._history.stored,
            waiting_views=self.scheduler.count(is_naming=bool(self._identities.unnamed)),
        )

    def _reduced(self, frame: Frame) -> Frame:
        return frame.reduced(self._settings.max_depth_m, self._settings.min_depth_m)

    def _shown(self, tracked: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
        return {k: mask for k, mask in tracked.items() if k >= 0 and not self._memory[k].landmark}

    def _note_gone(self, gone_ids: list[int]) -> None:
        """Whatever is put in a missing object's place is new again."""
        for voxels in filter(None, (self._memory[key].voxels for key in gone_ids)):
            self._coverage.forget(voxels.points)
        self._moves.note_gone(gone_ids)

    def _consider(self, tracked: Iterable[int], now_ns: int, is_wanted: bool = False) -> None:
        doubted = frozenset(filter(self._changes.is_doubted, tracked))
        followed = frozenset(k for k in tracked if self._identities.needs_another_look(k, now_ns))
        self.scheduler.consider(doubted, followed, is_wanted, last_chance=self._finishing)

    def _start_keyframe(self) -> bool:
        if taken := self.scheduler.take():
            try:
                perceive = partial(self._networks.perceiver.perceive, self._keyframe(taken[0]))
            except Exception:  # a live mapper carries on, and must not count it as waiting
                self.scheduler.finish(has_failed=True)
                raise
            self._naming_failed, on_failed = False, partial(self.scheduler.finish, has_failed=True)
            integrate = partial(self._integrate, *taken)
            self._worker.start(perceive, integrate, on_failed, self.scheduler.put_back)
        return taken is not None

    @stage("surfaces")
    def _keyframe(self, view: WaitingView) -> Keyframe:
        explained = np.zeros_like(view.reduced.valid)
        for key, mask in self._tracker.propagate(view.reduced).items():
            if self._memory[key].sightings >= WELL_KNOWN_SIGHTINGS and key not in view.doubted:
                explained |= mask
        surfaces, sought = self._landmarks.update(view.reduced, view.number), self.scheduler.sought
        labels = sought.labels if sought else frozenset()
        return Keyframe(view.rgb, view.reduced, surfaces, ~explained, view.changed, labels)

    @stage("fusing")
    def _integrate(self, view: WaitingView, novel: np.ndarray, perceived: Perceived) -> None:
        self.scheduler.finish()
        reduced = perceived.reduced
        now = self.scheduler.latest or reduced
        self._history.note_perceived(reduced.stamp_ns, perceived.private)
        self._people.note_keyframe(perceived.people, reduced, now)
        observations = perceived.observations
        if not self._loops.is_correcting:
            observations = self._history.still_there(observations, reduced, now)
        seen = self._tracker.integrate(observations, reduced, view.number, novel)
        self._note_gone(self._changes.note_keyframe(reduced, view.doubted, self._tracker.matched))
        self._moves.note_keyframe(reduced)
        self._identities.name(seen)
        self._parts.note_keyframe(perceived.parts, reduced, view.number)
        self._memory.mark_started()
        self.keyframes += 1

    def _start_naming(self, unnamed: bool) -> bool:
        latest = self.scheduler.latest
        now_ns = None if self._finishing or latest is None else latest.stamp_ns
        if views := self._identities.views_to_encode(unnamed, now_ns, self.scheduler.sought):
            encode = partial(self._networks.encode, views)
            self._worker.start(encode, self._take_embeddings, self._let_keyframe_first)
        return bool(views)

    def _take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        self._identities.take_embeddings(embeddings)
        self._parts.attach()

    def _let_keyframe_first(self) -> None:
        self._naming_failed = True

    def _start_rooms(self) -> bool:
        latest = self.scheduler.latest
        job = latest and self._rooms.job(latest.stamp_ns, self._finishing)
        if job:
            self._worker.start(job, self._rooms.take)
        return bool(job)
