"""DEVA's merging, in the image: a segment continues a track that flow brings, or starts one."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.images import to_jpeg
from scene_llm_ros.memory.glimpses import Glimpse
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory, seniority
from scene_llm_ros.perception.proposals import MIN_PIXELS, Proposal
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.tracking.association import associate
from scene_llm_ros.video.propagation import carried
from scene_llm_ros.video.reidentification import recognise
from scene_llm_ros.video.shots import Shot
from scene_llm_ros.video.sightings import joined, sighting
from scene_llm_ros.video.stills import Still, Stills, still_of

MAX_MISSES = 2  # keyframes through which flow alone may carry a mask
STILL_ITSELF = 0.5  # the least cosine with its last look: a mask must not pass to another thing
PART_OF_IT = 0.7  # and that of a part, or of a mask that flow alone has brought
PART_SHARE = 0.7
KNOWN_SHARE = 0.4  # of a segment must be the track already, or a mug would grow into its table
FREE_SHARE = 0.5  # of a carried mask must lie outside the keyframe's segments
PICTURE_PX = 960


class VideoTracker:
    def __init__(self, memory: SceneMemory, settings: MapperSettings) -> None:
        self._memory, self._settings = memory, settings
        self.stills = Stills()
        self.successors: dict[int, int] = {}
        """Each ID that has been given up, tentative ones too, with the ID that carries on."""
        self.stamp_ns = 0
        """Of the last keyframe."""
        self._in_view: list[int] = []
        self._misses = Counter[int]()

    @property
    def in_view(self) -> list[SceneObject]:
        """Those that have a mask in the last keyframe."""
        keys = dict.fromkeys(self.successors.get(key, key) for key in self._in_view)
        return [self._memory[key] for key in keys]

    def integrate(self, shot: Shot, agreed: list[Proposal]) -> None:
        tracked = carried(self.in_view, self.stamp_ns, shot.forward) if shot.forward else {}
        before_ns, self.stamp_ns = self.stamp_ns, shot.frame.stamp_ns
        still = still_of(self.stamp_ns, shot.patches, to_jpeg(shot.frame.rgb, PICTURE_PX))
        self.stills[self.stamp_ns] = still
        free, segments = np.ones(shot.reduced.grey.shape, bool), []
        for segment in agreed:
            if _is_mostly(segment.mask & free, segment.mask):
                segments.append(replace(segment, mask=segment.mask & free))
                free &= ~segment.mask
        matches, seen = self._matches(shot, segments, tracked), dict[int, None]()
        for row, segment in enumerate(segments):
            entry = sighting(segment, shot)
            if (key := matches.get(row)) is None:
                key = self._memory.add_tentative(entry)
            else:
                entry = replace(entry, sightings=int(key not in seen))
                self._memory.put(joined(self._memory[key], entry, self._settings.views_per_object))
            seen[key] = None
        self._misses = Counter({key: self._misses[key] + 1 for key in tracked if key not in seen})
        missed = [key for key in self._misses if self._coast(key, tracked[key], free)]
        self._in_view = [*seen, *missed]
        if self._settings.reidentify:
            self._reidentify(still, seen)
        self._forget({before_ns, self.stamp_ns})

    def publish(self, entry: SceneObject) -> int:
        """Give a tentative object its public ID."""
        object_id = self._memory.publish(entry)
        self._rename(entry.id, object_id)
        return object_id

    def join(self, first: int, second: int) -> int:
        """The oldest public ID carries on."""
        kept, gone = (self._memory[key] for key in sorted((first, second), key=seniority))
        self._memory.put(joined(kept, gone, self._settings.views_per_object))
        self._memory.remove(gone.id, successor=kept.id)
        self._rename(gone.id, kept.id)
        del self._misses[kept.id]
        return kept.id

    def drop(self, key: int) -> None:
        self._in_view = [entry.id for entry in self.in_view if entry.id != key]
        self.successors = {old: new for old, new in self.successors.items() if new != key}
        self._memory.remove(key)

    def _matches(
        self, shot: Shot, segments: list[Proposal], tracked: dict[int, np.ndarray]
    ) -> dict[int, int]:
        """For a segment's row, the ID that it continues, or that it is a part of."""
        if shot.forward is None or not tracked:
            return {}
        masks = {row: segment.mask & shot.forward.known for row, segment in enumerate(segments)}
        rows = [row for row, mask in masks.items() if mask.any()]
        association, matches = associate([masks[row] for row in rows], tracked), {}
        for index, row in enumerate(rows):
            within = association.of_observation[index]
            column = association.matches.get(index, int(within.argmax()))
            key, segment = association.ids[column], segments[row]
            if index in association.matches and within[column] >= KNOWN_SHARE:
                least = STILL_ITSELF
            elif within[column] >= PART_SHARE and not segment.is_confident:
                least = PART_OF_IT
            else:
                continue
            if self._likeness(key, segment.mask) >= least:
                matches[row] = key
        return matches

    def _likeness(self, key: int, mask: np.ndarray) -> float:
        """Of a mask in this keyframe with an object as it was last segmented."""
        last = next(reversed(self._memory[key].segmented.values()))
        return float(self.stills[self.stamp_ns].look_of(mask) @ self.stills.look(last))

    def _coast(self, key: int, mask: np.ndarray, free: np.ndarray) -> bool:
        """Leave a track that no segment continues its carried mask, if it may keep that."""
        keeps = self._misses[key] <= MAX_MISSES and _is_mostly(mask & free, mask)
        if keeps := keeps and self._likeness(key, mask & free) >= PART_OF_IT:
            entry, glimpse = self._memory[key], Glimpse.of(self.stamp_ns, mask & free, "flow")
            self._memory.put(replace(entry, glimpses=(*entry.glimpses, glimpse)))
        return keeps

    def _reidentify(self, still: Still, seen: Collection[int]) -> None:
        entries = [self._memory[key] for key in seen]
        others = [entry for key, entry in self._memory.items() if key not in seen]
        for pair in recognise(still, entries, others, self.stills):
            self.join(*pair)

    def _rename(self, old: int, new: int) -> None:
        heirs = [key for key, heir in self.successors.items() if heir == old]
        self.successors.update(dict.fromkeys([old, *heirs], new))
        self._misses[new] = self._misses.pop(old, 0)

    def _forget(self, needed: set[int]) -> None:
        """Drop stills, and with them the tentative objects that no other still shows."""
        in_view, public = self.in_view, (e for e in self._memory.values() if e.id >= 0)
        needed = needed | {entry.best_glimpse.stamp_ns for entry in [*public, *in_view]}
        for stamp_ns in self.stills.surplus(needed):
            for entry in [e for e in self._memory.values() if e.glimpse_at(stamp_ns)]:
                left = tuple(glimpse for glimpse in entry.glimpses if glimpse.stamp_ns != stamp_ns)
                if any(glimpse.segmented for glimpse in left):
                    self._memory.put(replace(entry, glimpses=left))
                else:
                    self._memory.remove(entry.id)


def _is_mostly(part: np.ndarray, mask: np.ndarray) -> bool:
    return bool(np.count_nonzero(part) >= max(FREE_SHARE * np.count_nonzero(mask), MIN_PIXELS))
