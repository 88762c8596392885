"""Giving a thing that has been moved its old ID, and telling it from one that is new."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist

from scene_llm_ros.mapping.rgbd.history import KeyframeHistory
from scene_llm_ros.mapping.rgbd.relocations import Relocations
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.tracking.evidence import REFUTED
from scene_llm_ros.tracking.reidentification import clear_pairs, likeness, relocated
from scene_llm_ros.tracking.tracker import Tracker

MAX_MISSING = 500  # without a name. Those that have been gone longest are dropped


class Reidentifier:
    def __init__(
        self,
        memory: SceneMemory,
        tracker: Tracker,
        history: KeyframeHistory,
        relocations: Relocations,
    ) -> None:
        self._memory, self._tracker = memory, tracker
        self._history, self._relocations = history, relocations
        self._covered: dict[int, SceneObject] = {}

    def with_novelty(self, entry: SceneObject) -> SceneObject:
        """Sets `is_new`. A piece of a known object is not new even if its place was empty, as among
        leaves."""
        known = (e for e in self._memory.near(entry.box) if e.id >= 0 and e.state == PRESENT)
        is_piece = any(e.label == entry.label and e.box.intersection(entry.box) for e in known)
        return replace(entry, is_new=not is_piece and self._history.is_new(entry))

    def note_gone(self, gone_ids: list[int]) -> None:
        """Look for objects that have just gone among those that appeared since they were seen."""
        for entry in [self._memory[key] for key in gone_ids]:
            is_kept = entry.name or entry.taught
            if entry.id < 0 or not (is_kept or self._tracker.existence(entry) >= REFUTED):
                self._tracker.drop(entry.id)
        if lost := [self._memory[key] for key in gone_ids if key in self._memory]:
            since_ns = min(entry.last_seen_ns for entry in lost)
            self.rejoin(e.id for e in list(self._memory.values()) if e.first_seen_ns > since_ns)
            plain = (entry for entry in self._memory.missing if not entry.name)
            for entry in sorted(plain, key=lambda entry: entry.missing_since_ns)[:-MAX_MISSING]:
                self._tracker.drop(entry.id)

    def note_keyframe(self, frame: Frame) -> None:
        """Note newly occluded objects: one that was moved can occlude its own old place."""
        near = (e for e in self._memory.near(frame.bounds) if e.id >= 0 and e.state == PRESENT)
        entries = [e for e in near if e.views and e.id not in self._tracker.matched]
        self._covered = {
            entry.id: replace(entry, last_seen_ns=stamp_ns)
            for entry, stamp_ns in self._history.newly_hidden(entries, frame)
        }

    def rejoin(self, found_ids: Iterable[int]) -> list[int]:
        """Match these and other recent objects to the missing ones. Returns the IDs restored."""
        found, memory = [self._memory[key] for key in found_ids], self._memory
        covered = [
            own
            for key, own in self._covered.items()
            if key in memory and (memory[key].state, memory[key].voxels) == (PRESENT, own.voxels)
        ]
        lost = [e for e in (*memory.missing, *covered) if any(self._logit(e, f) > 0 for f in found)]
        if not lost:
            return []
        since_ns = min(entry.last_seen_ns for entry in lost)
        found = [entry for entry in memory.values() if entry.first_seen_ns > since_ns]
        logits = np.array([[self._logit(one, other) for other in found] for one in lost])
        distances_m = cdist(*([entry.box.center for entry in own] for own in (lost, found)))
        pairs = [(lost[row], found[column]) for row, column in clear_pairs(logits, distances_m)]
        for old, new in pairs:
            self._relocations.note(old, new)
            memory.put(relocated(memory[old.id], new))
            self._tracker.drop(new.id, successor=old.id)
        return [old.id for old, _ in pairs]

    def _logit(self, lost: SceneObject, found: SceneObject) -> float:
        """The log-odds that the two are one object. The history is checked last, since it is
        slowest."""
        is_gone = lost.state != PRESENT
        if found.state != PRESENT or 0 <= found.id <= lost.id:
            return -math.inf
        if (at_best := likeness(lost, found, True, is_gone)) <= 0:
            return at_best
        return likeness(lost, found, self._history.was_empty(found, lost.last_seen_ns), is_gone)
