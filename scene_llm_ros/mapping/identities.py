"""Giving objects their names and their IDs: a new ID, or that of a missing object."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.mapping.keyframes import OLD_NS, KeyframePolicy
from scene_llm_ros.mapping.landmarks import Landmarks
from scene_llm_ros.mapping.naming import Namer, is_recognised, view_to_encode, with_embeddings
from scene_llm_ros.mapping.relocations import Relocations
from scene_llm_ros.memory.examples import as_taught
from scene_llm_ros.memory.objects import PRESENT, SceneObject, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.tracking.reidentification import likeness, relocated
from scene_llm_ros.tracking.tracker import Tracker

VIEWS_PER_JOB = 6  # keeps a job short, so that a live keyframe or Ctrl-C does not wait long
HOPE = 0.25  # what another view may add to the score of a name
AROUND_M = 0.3
MAX_MISSING = 500  # without a name. Those that have been gone longest are dropped
FAIR_LOOKS = 5  # keyframes. After more, an object that was not found needs more evidence
PASSED_OVER = 2.0  # times the evidence, among things of an earlier visit: two good sightings
LATE = 4.0  # and on a surface that has long been in view: three sure ones
SURE, FOLLOWED_NS = 0.9, 15_000_000_000  # such an object is looked at again, for this long


class Identities:
    def __init__(
        self,
        memory: SceneMemory,
        tracker: Tracker,
        namer: Namer,
        landmarks: Landmarks,
        policy: KeyframePolicy,
        relocations: Relocations,
        sure_score: float,
    ) -> None:
        self._sure_score = sure_score
        self._memory, self._tracker, self._namer = memory, tracker, namer
        self._landmarks, self._policy, self._relocations = landmarks, policy, relocations
        self._unencoded: dict[int, None] = {}
        """The IDs that have a view to encode, now or later, in the order in which they came."""
        self._late: set[int] = set()
        """Tentative objects whose surfaces had long been in view."""
        self._brought: set[int] = set()
        """And those in patches that had just changed."""
        self._hopeless: set[SceneObject] = set()
        """Scraps that could earn no ID as of the last keyframe. Every frame would ask again."""
        self.begin_visit()

    def note_keyframe(self, seen: list[int], stamp_ns: int) -> None:
        """Each keyframe cuts a known place up a little differently, which must not add up."""
        self._hopeless.clear()
        self._late, self._brought = (self._memory.keys() & s for s in (self._late, self._brought))
        for entry in filter(None, map(self._memory.get, seen)):
            if entry.id < 0 and entry.first_seen_ns == stamp_ns:
                self._brought |= {entry.id} if self._tracker.consensus.is_new(entry.id) else set()
                self._late |= {entry.id} if self._policy.is_in_old_place(entry) else set()

    def begin_visit(self) -> None:
        """What is in the memory now has had its chance to be found whole."""
        earlier = self._memory.snapshot()
        self._first_new_id, self._began_ns = earlier.next_id, earlier.stamp_ns

    def set_clock(self, by_ns: int) -> None:
        self._began_ns += by_ns

    def views_to_encode(self, unnamed: bool, now_ns: int | None) -> list[View]:
        """Those of objects that have no name yet, or else of those that have."""
        entries = [self._memory[key] for key in self._unencoded if key in self._memory]
        entries = [entry for entry in entries if view_to_encode(entry, None, self._sure_score)]
        self._unencoded = dict.fromkeys(entry.id for entry in entries)
        views = [
            view
            for entry in entries
            if bool(entry.label) != unnamed and not self._tracker.consensus.is_undecided(entry.id)
            if (view := view_to_encode(entry, now_ns, self._sure_score))
            and self._could_earn_id(entry)
        ]
        return views[:VIEWS_PER_JOB]

    def _could_earn_id(self, entry: SceneObject) -> bool:
        """With a first name that is certain, or a second that is much likelier than the first."""
        if entry.id >= 0 or self._memory.missing:  # it may be a thing that has moved
            return True
        if entry not in self._hopeless:
            hoped = replace(entry, label="any", score=entry.score + HOPE if entry.label else 1.0)
            if is_recognised(hoped, self._doubt(entry)):
                return True
            self._hopeless.add(entry)
        return False

    def needs_another_look(self, object_id: int, now_ns: int) -> bool:
        """It is not confirmed, or its one view was too little to earn it an ID."""
        entry = self._memory[object_id]
        if object_id in self._late:
            sure = max(entry.score, *entry.detector_votes.values(), 0) >= SURE
            hopeful = sure or object_id in self._brought
            return hopeful and abs(now_ns - entry.first_seen_ns) < FOLLOWED_NS
        if self._tracker.consensus.is_undecided(object_id):
            return True
        return object_id < 0 and entry.sightings == 1 and self._policy.looks_at(entry) == 1

    @stage("naming")
    def take_embeddings(self, embeddings: dict[View, np.ndarray]) -> None:
        waiting = (self._memory[key] for key in self._unencoded if key in self._memory)
        changed = [entry for entry in waiting if not embeddings.keys().isdisjoint(entry.views)]
        for entry in changed:
            self._memory.put(with_embeddings(entry, embeddings))
        self.name([entry.id for entry in changed])

    def name(self, changed_ids: list[int]) -> None:
        """Name these objects afresh. Names can show that two are one, to be named again."""
        while changed_ids := [key for key in changed_ids if self._is_segmented(key)]:
            self._unencoded |= dict.fromkeys(changed_ids)
            for object_id in changed_ids:
                named = self._namer.named(self._memory[object_id], self._landmarks)
                self._memory.put(as_taught(named, self._memory.lessons))
            checked, changed_ids = changed_ids, self._tracker.merge(changed_ids)
            for object_id in sorted(set(checked) - set(changed_ids), reverse=True):
                if (entry := self._memory.get(object_id)) and entry.label:
                    self._identify(entry)

    def seek(self, gone_ids: list[int]) -> None:
        """Look for objects that have just gone among those that appeared since they were seen."""
        for object_id in gone_ids:
            lost = self._memory[object_id]
            if object_id < 0:
                self._tracker.drop(object_id)
                continue
            newer = (e for e in self._memory.values() if e.first_seen_ns > lost.last_seen_ns)
            self._rejoin(
                [(lost, e) for e in newer if e.state == PRESENT and not 0 <= e.id <= object_id]
            )
        if gone_ids:
            plain = (entry for entry in self._memory.missing if not entry.name)
            for entry in sorted(plain, key=lambda entry: entry.missing_since_ns)[:-MAX_MISSING]:
                self._tracker.drop(entry.id)

    def _is_segmented(self, object_id: int) -> bool:
        entry = self._memory.get(object_id)
        return entry is not None and bool(entry.views) and entry.state == PRESENT

    def _identify(self, entry: SceneObject) -> None:
        older = [lost for lost in self._memory.missing if entry.id < 0 or lost.id < entry.id]
        if self._rejoin([(lost, entry) for lost in older]) or entry.id >= 0:
            return
        doubt = max(self._doubt(entry), PASSED_OVER * self._was_passed_over(entry))
        if is_recognised(entry, doubt) and not self._memory.is_forgotten(entry):
            self._unencoded[self._tracker.publish(entry)] = None

    def _doubt(self, entry: SceneObject) -> float:
        """How many times the usual evidence it needs. Or else every visit would add scraps."""
        waited_ns = abs(entry.last_seen_ns - entry.first_seen_ns)
        is_aged = waited_ns > OLD_NS and self._policy.is_stream
        is_late = entry.id in self._late or (is_aged and entry.sightings > 2)
        if entry.id in self._brought and not is_aged:
            return PASSED_OVER if is_late else 1.0
        least = LATE if is_late else PASSED_OVER if is_aged else 1.0
        return max((self._policy.looks_at(entry) / FAIR_LOOKS) ** 2, least)

    def _was_passed_over(self, entry: SceneObject) -> bool:
        near = self._memory.near(entry.box.grown(AROUND_M))
        earlier = (e for e in near if 0 <= e.id < self._first_new_id and not e.landmark)
        mapped = any(entry.box.gap(other.box) < AROUND_M for other in earlier)
        return mapped and not self._policy.has_appeared(entry, self._began_ns)

    def _rejoin(self, pairs: list[tuple[SceneObject, SceneObject]]) -> bool:
        """Make one of the likeliest pair of a lost and a found object. False if none is likely."""
        likely = [
            (score, lost, found)
            for lost, found in pairs
            if likeness(lost, found, appeared=True)
            and (
                score := likeness(lost, found, self._policy.has_appeared(found, lost.last_seen_ns))
            )
        ]
        if likely:
            _, lost, found = max(likely, key=lambda candidate: candidate[0])
            self._relocations.note(lost, found)
            self._memory.put(relocated(lost, found))
            self._tracker.drop(found.id, successor=lost.id)
            self._unencoded[lost.id] = None
        return bool(likely)
