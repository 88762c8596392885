"""Which frames become keyframes, and which of those the networks get next."""

import math
from dataclasses import replace

import numpy as np

from scene_llm_ros.mapping.clock import Shift
from scene_llm_ros.mapping.rgbd.backlog import Backlog, QueuedKeyframe
from scene_llm_ros.mapping.rgbd.coverage import Coverage
from scene_llm_ros.mapping.rgbd.history import KeyframeHistory
from scene_llm_ros.mapping.rgbd.keyframes import (
    KeyframePolicy,
    NewContent,
    has_depth,
    has_same_pose,
)
from scene_llm_ros.mapping.rgbd.loop_closure import LoopClosure
from scene_llm_ros.mapping.rgbd.search_target import SearchTarget
from scene_llm_ros.sensors.frame import Frame

NONE: frozenset[int] = frozenset()


class KeyframeQueue:
    def __init__(
        self,
        novelty: float,
        coverage: Coverage,
        backlog: Backlog,
        history: KeyframeHistory,
        loops: LoopClosure,
    ) -> None:
        self._policy, self._coverage = KeyframePolicy(novelty, coverage), coverage
        self._backlog, self._history, self._loops = backlog, history, loops
        self.latest: Frame | None = None
        """The last frame, reduced."""
        self._rgb = np.zeros(0)
        self.target: SearchTarget | None = None
        self.urgent: QueuedKeyframe | None = None
        """The keyframe that a question is waiting for."""
        self.asked = self._taken = self.looked = 0
        """Sequence numbers of urgent keyframes: the last one queued, started, and fully
        labelled."""
        self._is_answering = False
        """The keyframe taken last, whose objects are not labelled yet, may answer the question."""
        self._last_chosen: QueuedKeyframe | None = None
        self._last_taken: QueuedKeyframe | None = None
        self._under_way: QueuedKeyframe | None = None
        self._looked_for: frozenset[str] = frozenset()
        """The nouns that have been searched for since the view last changed."""
        self._took_current = False

    def note_frame(self, rgb: np.ndarray, reduced: Frame) -> None:
        self._rgb, self.latest = rgb, reduced
        self._policy.note_frame(reduced)

    def consider(
        self, doubted: frozenset[int], followed: frozenset[int], is_wanted: bool, last_chance: bool
    ) -> None:
        """Make the last frame a keyframe if it is due. The IDs are as in `QueuedKeyframe`."""
        assert self.latest is not None
        in_doubt = is_wanted or not all(map(self._backlog.waits_for, doubted | followed))
        new_content = self._policy.new_content(self.latest)
        if self._policy.is_due(self.latest, new_content, in_doubt, last_chance):
            self._choose(self.latest, new_content, doubted, followed)

    def look_for(self, target: SearchTarget, is_fresh: bool) -> None:
        """Queue the last frame first if it `is_fresh`, unless it was already searched for the
        target."""
        self.target, frame = target, self.latest
        if frame is None or not (is_fresh and has_depth(frame)):
            return
        new_content = self._policy.new_content(frame)
        is_unchanged = self._policy.has_pose_of_last(frame) and not new_content.patches.any()
        if is_unchanged and self._last_taken is self._last_chosen:
            self._is_answering = True
        before = self._looked_for if is_unchanged else frozenset()
        if not (is_unchanged and target.nouns <= before):
            self.urgent = self._choose(frame, new_content, NONE, NONE)
            self._looked_for, self.asked = before | target.nouns, self.asked + 1

    @property
    def is_kept_waiting(self) -> bool:
        """The urgent keyframe is waiting behind work that no question needs."""
        return self.urgent is not None and not self._is_answering

    def note_named(self) -> None:
        """Record that no job is running, and that every object found has a label."""
        self.looked, self._is_answering = self._taken, False

    def take(self) -> tuple[QueuedKeyframe, np.ndarray] | None:
        """The next keyframe, and a mask of its newly seen pixels. `finish` must follow."""
        if not self._backlog.views:
            return None
        view = self._under_way = self._last_taken = self.urgent or self._backlog.best(
            self._priority
        )
        self._backlog.views.remove(view)
        self._is_answering, self._took_current = view is self.urgent, self._is_current(view)
        self.urgent, self._taken = None, self.asked
        novel = self._coverage.novel(view.reduced)
        self._coverage.count(view.cells)
        return view, novel

    def finish(self, has_failed: bool = False) -> None:
        """After a failure, the cells that only this keyframe showed count as unseen again."""
        if has_failed and self._under_way:
            self._coverage.count(self._under_way.cells, -1)
            self._coverage.release(self._under_way.cells)
        self._under_way = None

    def put_back(self) -> None:
        """Queue an interrupted keyframe again, unless an urgent one from the same pose
        replaces it."""
        view, self._under_way = self._under_way, None
        assert view is not None
        self._coverage.count(view.cells, -1)
        if self.urgent and has_same_pose(view.reduced, self.urgent.reduced):
            self.urgent.take_over(view)
        else:
            self._backlog.views.insert(0, view)

    def set_clock(self, shift: Shift) -> None:
        self.latest = None
        self._policy.set_clock(shift.by_ns)
        for frames in (self._backlog, self._history):
            frames.change(lambda _, frame: replace(frame, stamp_ns=shift.of(frame.stamp_ns)))

    def count(self, is_naming: bool) -> int:
        """The number of keyframes whose objects are not all in the map yet."""
        return len(self._backlog.views) + (is_naming or self._under_way is not None)

    @property
    def lag(self) -> tuple[float, int]:
        """The oldest keyframe's age in seconds, and how many were dropped. Any thread may
        read it."""
        latest, views = self.latest, filter(None, [self._under_way, *self._backlog.views])
        ages_ns = (latest.stamp_ns - view.reduced.stamp_ns for view in views if latest)
        return max(ages_ns, default=0) / 1e9, self._backlog.dropped

    def _choose(
        self,
        frame: Frame,
        new_content: NewContent,
        doubted: frozenset[int],
        followed: frozenset[int],
    ) -> QueuedKeyframe:
        number, cells = (
            self._loops.note_keyframe(frame),
            self._policy.note_keyframe(frame, new_content),
        )
        rgb, changed = (
            self._rgb.copy(),
            new_content.changed(frame),
        )  # a driver may use its buffer again
        self._backlog.add(
            view := QueuedKeyframe(rgb, frame, number, cells, changed, doubted, followed)
        )
        self._history.add(frame, number)
        self._looked_for, self._last_chosen = frozenset(), view
        if self.urgent and self.urgent not in self._backlog.views:
            # The new keyframe has replaced it.
            self.urgent = view
        return view

    def _priority(self, view: QueuedKeyframe) -> float:
        """A still camera's current view goes first, but only every other turn, or the rest could
        starve."""
        if self._is_current(view) and not self._took_current:
            return math.inf
        return self.target.odds(view) if self.target else 1.0

    def _is_current(self, view: QueuedKeyframe) -> bool:
        if self.latest is None or self.latest.stamp_ns <= view.reduced.stamp_ns:
            return False
        return has_same_pose(view.reduced, self.latest)
