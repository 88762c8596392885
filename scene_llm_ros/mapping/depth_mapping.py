"""Mapping posed RGB-D: geometry on every frame, and the networks on keyframes."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from scene_llm_ros.geometry.poses import heading
from scene_llm_ros.mapping.backlog import Backlog, WaitingView
from scene_llm_ros.mapping.changes import Changes
from scene_llm_ros.mapping.clock import later, on_new_clock
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.mapping.coverage import Coverage
from scene_llm_ros.mapping.history import History
from scene_llm_ros.mapping.identities import Identities
from scene_llm_ros.mapping.keyframes import KeyframePolicy, News, has_depth, has_same_pose
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.looking import Sought
from scene_llm_ros.mapping.loop_closure import LoopClosure
from scene_llm_ros.mapping.moves import Moves
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.parts import Parts
from scene_llm_ros.mapping.people import People
from scene_llm_ros.mapping.resuming import FrameCheck
from scene_llm_ros.mapping.room_keeping import RoomKeeper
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
        self._policy = KeyframePolicy(settings.keyframe_novelty * effort.novelty, self._coverage)
        self.backlog = Backlog(self._coverage, 1e6 * settings.backlog_mb)
        self._tracker = Tracker(
            memory, settings.views_per_object, self._coverage.looks_at, networks.vocabulary
        )
        self._parts, self._people = Parts(memory, networks.vocabulary), People(memory)
        self._landmarks, self._changes = Landmarks(memory), Changes(memory)
        self._surveyor = Surveyor(start.ground)
        self._loops = LoopClosure(memory, self._surveyor, (self.backlog, self._history))
        self._moves = Moves(memory, self._tracker, self._history, self._loops.relocations)
        self._identities = Identities(
            memory, self._tracker, networks.namer, self._landmarks, self._moves, effort
        )
        self._rooms, self._check = RoomKeeper(memory, networks.vocabulary), FrameCheck(memory)
        self._latest: tuple[np.ndarray, Frame] | None = None
        """The last frame's colour, and its reduced form."""
        self._urgent: WaitingView | None = None
        self._sought: Sought | None = None
        self._looked_for: frozenset[str] = frozenset()
        """In the last keyframe."""
        self._under_way: WaitingView | None = None
        self._finishing = self._naming_failed = self._took_current = False
        self.corrections = Corrections(memory, self._tracker.drop)
        self.screen = Screen(settings)
        self.keyframes = 0

    @stage("following")
    def follow(self, frame: Frame) -> dict[int, np.ndarray]:
        reduced = self._reduced(frame)
        if not self.screen.is_steady(frame, reduced):
            return {} if self.paused else self._shown(self._tracker.propagate(reduced))
        if not self._check.passes(reduced):
            return {}
        self._memory.note_frame(frame.stamp_ns, heading(frame.map_from_camera, forward_axis=2))
        self._policy.note_frame(reduced)
        self._loops.note_frame(reduced)
        if not self._loops.is_correcting:
            self._note_gone(self._changes.note_frame(reduced))
            self._surveyor.note_frame(reduced, self._landmarks.floor_height_m, self._loops.count)
        tracked = self._tracker.propagate(reduced)
        self._latest, self._finishing = (frame.rgb, reduced), False
        self._consider(tracked, in_doubt=self._people.have_moved(reduced))
        return self._shown(tracked)

    def look_for(self, nouns: Iterable[str], is_fresh: bool) -> None:
        """`is_fresh`: the last frame shows what is before the camera now."""
        self._sought = Sought(nouns, self.snapshot().present, self._networks.vocabulary)
        if self._latest is None or not is_fresh:
            return
        reduced = self._latest[1]
        news, is_still = self._policy.news(reduced), self._policy.has_pose_of_last(reduced)
        if has_depth(reduced) and not (
            is_still and self._sought.nouns <= self._looked_for and not news.patches.any()
        ):
            before = self._looked_for if is_still else frozenset()
            self._urgent = self._choose(news, frozenset(), frozenset())
            self._looked_for = before | self._sought.nouns

    def watch(self, frame: Frame) -> dict[int, np.ndarray]:
        """The masks, with nothing changed."""
        return {} if self.paused else self._shown(self._tracker.propagate(self._reduced(frame)))

    def set_clock(self, by_ns: int) -> None:
        """So that all that is remembered stays as long ago as it was."""
        self._worker.drain()
        self._latest = None
        for entry in list(self._memory.values()):
            self._memory.put(on_new_clock(entry, by_ns))
        before = self._memory.snapshot()
        self._memory.note_frame(later(before.stamp_ns, by_ns), before.viewpoint)
        for part in (self._policy, self._changes, self._loops):
            part.set_clock(by_ns)
        for frames in (self.backlog, self._history):
            frames.change(lambda _, frame: replace(frame, stamp_ns=later(frame.stamp_ns, by_ns)))

    def start_work(self) -> bool:
        """False if there is none for the networks."""
        if self._loops.is_due(last_chance=self._finishing):  # so no job's pose is about to move
            self._identities.name(self._loops.correct())
        # First names come before the next keyframe: only a named object can be asked for.
        may_be_it = self._sought and any(map(self._sought.suits, self._identities.unnamed))
        names_first = not self._naming_failed and (may_be_it or self._urgent is None)
        if (names_first and self._start_naming(True)) or self._start_keyframe():
            return True
        if self._start_naming(True):
            return True
        self._sought = None
        return self._start_naming(False) or self._start_rooms()

    def begin_finishing(self) -> None:
        if not self._finishing and self._latest:
            self._finishing = True
            self._consider(self._tracker.propagate(self._latest[1]))

    @property
    def behind_s(self) -> float:
        """How long before the last frame the oldest keyframe that is not in the map was taken."""
        views = filter(None, [self._under_way, *self.backlog.views])
        now_ns = self._memory.snapshot().stamp_ns
        return max(((now_ns - view.reduced.stamp_ns) / 1e9 for view in views), default=0.0)

    @property
    def paused(self) -> str:
        return self._check.verdict

    def snapshot(self) -> Snapshot:
        is_busy = self._under_way is not None or bool(self._identities.unnamed)
        return replace(
            self._memory.snapshot(),
            ground=self._surveyor.ground,
            depth_views=self._history.stored,
            waiting_views=len(self.backlog.views) + is_busy,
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

    def _consider(self, tracked: Iterable[int], in_doubt: bool = False) -> None:
        """Make the last frame a keyframe, if it is due."""
        assert self._latest is not None
        reduced = self._latest[1]
        doubted = frozenset(filter(self._changes.is_doubted, tracked))
        followed = frozenset(
            key for key in tracked if self._identities.needs_another_look(key, reduced.stamp_ns)
        )
        in_doubt = in_doubt or not all(map(self.backlog.waits_for, doubted | followed))
        news = self._policy.news(reduced)
        if self._policy.is_due(reduced, news, in_doubt, last_chance=self._finishing):
            self._choose(news, doubted, followed)

    def _choose(self, news: News, doubted: frozenset[int], followed: frozenset[int]) -> WaitingView:
        assert self._latest is not None
        rgb, reduced = self._latest
        number, cells = (
            self._loops.note_keyframe(reduced),
            self._policy.note_keyframe(reduced, news),
        )
        self._history.add(reduced, number)
        view = WaitingView(rgb, reduced, number, cells, news.changed(reduced), doubted, followed)
        self._looked_for = frozenset()
        self.backlog.add(view)
        if self._urgent and self._urgent not in self.backlog.views:
            self._urgent = view
        return view

    def _priority(self, view: WaitingView) -> float:
        """What a still camera shows now goes first, but by turns, or the rest could starve."""
        if view is self._urgent or (self._is_current(view) and not self._took_current):
            return math.inf
        return self._sought.odds(view) if self._sought else 1.0

    def _is_current(self, view: WaitingView) -> bool:
        is_newer = self._latest and self._latest[1].stamp_ns > view.reduced.stamp_ns
        return bool(self._latest and is_newer and has_same_pose(view.reduced, self._latest[1]))

    def _start_keyframe(self) -> bool:
        if self.backlog.views:
            self._look(self.backlog.take(self._priority))
        return self._under_way is not None

    @stage("surfaces")
    def _look(self, view: WaitingView) -> None:
        reduced = view.reduced
        explained = np.zeros_like(reduced.valid)
        for key, mask in self._tracker.propagate(reduced).items():
            if self._memory[key].sightings >= WELL_KNOWN_SIGHTINGS and key not in view.doubted:
                explained |= mask
        novel, surfaces = (
            self._coverage.novel(reduced),
            self._landmarks.update(reduced, view.number),
        )
        self._coverage.count(view.cells)
        sought = self._sought.labels if self._sought else frozenset()
        keyframe = Keyframe(view.rgb, reduced, surfaces, ~explained, view.changed, sought)
        perceive = partial(self._networks.perceiver.perceive, keyframe)
        self._under_way, self._naming_failed = view, False
        self._urgent, self._took_current = None, self._is_current(view)
        self._worker.start(
            perceive, partial(self._integrate, view, novel), partial(self._fail, view)
        )

    def _fail(self, view: WaitingView) -> None:
        self._under_way = None
        self._coverage.count(view.cells, -1)
        self._coverage.release(view.cells)

    @stage("fusing")
    def _integrate(self, view: WaitingView, novel: np.ndarray, perceived: Perceived) -> None:
        self._under_way, reduced = None, perceived.reduced
        now = self._latest[1] if self._latest else reduced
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
        now_ns = None if self._finishing or self._latest is None else self._latest[1].stamp_ns
        if views := self._identities.views_to_encode(unnamed, now_ns, self._sought):
            encode = partial(self._networks.encode, views)
            self._worker.start(encode, self._take_embeddings, self._let_keyframe_first)
        return bool(views)

    def _take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        self._identities.take_embeddings(embeddings)
        self._parts.attach()

    def _let_keyframe_first(self) -> None:
        self._naming_failed = True

    def _start_rooms(self) -> bool:
        job = self._latest and self._rooms.job(self._latest[1].stamp_ns, self._finishing)
        if job:
            self._worker.start(job, self._rooms.take)
        return bool(job)
