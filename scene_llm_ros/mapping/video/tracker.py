"""DEVA's merging, in the image: a segment continues a propagated track, or starts a new one."""

from collections import Counter, deque
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.images import shared_pixels, to_jpeg
from scene_llm_ros.mapping.video.keyframe import VideoKeyframe
from scene_llm_ros.mapping.video.keyframe_bank import KeyframeBank, KeyframeFeatures, features_of
from scene_llm_ros.mapping.video.propagation import carried
from scene_llm_ros.mapping.video.reidentification import recognise
from scene_llm_ros.mapping.video.sightings import joined, sighting
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory, seniority
from scene_llm_ros.memory.video_masks import VideoMask
from scene_llm_ros.perception.proposals import MIN_PIXELS, Proposal
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.tracking.association import associate

MAX_MISSES = 2  # keyframes through which flow alone may carry a mask
# The least cosine with its last appearance, so that a track cannot switch objects.
TRACK_COSINE = 0.5
PART_COSINE = 0.7  # the same for a part, or for a mask that only flow has propagated
PART_SHARE = 0.7
# The share of a segment that must lie on the track, or a mug would grow into its table.
KNOWN_SHARE = 0.4
FREE_SHARE = 0.5  # of a carried mask must lie outside the keyframe's segments
PICTURE_PX = 960
HANDOVER_SHARE = 0.5  # of the smaller of two masks
MAX_HANDOVERS = 256


class VideoTracker:
    def __init__(self, memory: SceneMemory, settings: MapperSettings) -> None:
        self._memory, self._settings = memory, settings
        self.bank = KeyframeBank()
        self.successors: dict[int, int] = {}
        """Maps each retired ID, tentative ones too, to the ID that replaced it."""
        self.stamp_ns = 0
        """The stamp of the last keyframe."""
        self._in_view: list[int] = []
        self._misses = Counter[int]()
        self._handovers: deque[tuple[int, int]] = deque(maxlen=MAX_HANDOVERS)

    @property
    def in_view(self) -> list[SceneObject]:
        """The objects that have a mask in the last keyframe."""
        keys = dict.fromkeys(self.successors.get(key, key) for key in self._in_view)
        return [self._memory[key] for key in keys]

    def integrate(self, keyframe: VideoKeyframe, agreed: list[Proposal]) -> None:
        tracked = carried(self.in_view, self.stamp_ns, keyframe.forward) if keyframe.forward else {}
        before_ns, self.stamp_ns = self.stamp_ns, keyframe.frame.stamp_ns
        jpeg, shape = to_jpeg(keyframe.frame.rgb, PICTURE_PX), keyframe.reduced.grey.shape
        features = features_of(
            self.stamp_ns, keyframe.patches, jpeg, shape, keyframe.steps[-1].heading
        )
        self.bank[self.stamp_ns] = features
        free, segments = np.ones(shape, bool), []
        for segment in agreed:
            if _is_mostly(segment.mask & free, segment.mask):
                segments.append(replace(segment, mask=segment.mask & free))
                free &= ~segment.mask
        matches, seen = self._matches(keyframe, segments, tracked), dict[int, None]()
        for row, segment in enumerate(segments):
            entry = sighting(segment, keyframe)
            if (key := matches.get(row)) is None:
                key = self._memory.add_tentative(entry)
            else:
                entry = replace(entry, sightings=int(key not in seen))
                self._memory.put(joined(self._memory[key], entry, self._settings.views_per_object))
            seen[key] = None
        self._note_handovers(keyframe, before_ns, seen)
        self._misses = Counter({key: self._misses[key] + 1 for key in tracked if key not in seen})
        missed = [key for key in self._misses if self._coast(key, tracked[key], free)]
        self._in_view = [*seen, *missed]
        if self._settings.reidentify:
            self._reidentify(features, seen)
        self._forget({before_ns, self.stamp_ns})

    def took_over(self, first: int, second: int) -> bool:
        """Whether one began where flow had brought the other, as when a thing that was at the
        image's edge comes into full view, and looks quite different."""
        heir = self.successors.get
        return any({heir(a, a), heir(b, b)} == {first, second} for a, b in self._handovers)

    def publish(self, entry: SceneObject) -> int:
        """Give a tentative object its public ID."""
        object_id = self._memory.publish(entry)
        self._rename(entry.id, object_id)
        return object_id

    def join(self, first: int, second: int) -> int:
        """Merge two objects. The oldest public ID is kept."""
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

    def _note_handovers(
        self, keyframe: VideoKeyframe, before_ns: int, seen: Collection[int]
    ) -> None:
        if (forward := keyframe.forward) is None:
            return
        lost = {e.id: own.mask for e in self.in_view if (own := e.video_mask_at(before_ns))}
        moved = {key: forward.move(mask) for key, mask in lost.items() if key not in seen}
        found = {key: self._memory[key].video_masks[-1].mask for key in seen if key not in lost}
        shared = shared_pixels(list(moved.values()), list(found.values()))
        for own, (old, mask) in zip(shared, moved.items(), strict=True):
            for count, (new, other) in zip(own, found.items(), strict=True):
                if count >= max(HANDOVER_SHARE * min(mask.sum(), other.sum()), MIN_PIXELS):
                    self._handovers.append((old, new))

    def _matches(
        self, keyframe: VideoKeyframe, segments: list[Proposal], tracked: dict[int, np.ndarray]
    ) -> dict[int, int]:
        """For a segment's row, the ID that it continues, or that it is a part of."""
        if keyframe.forward is None or not tracked:
            return {}
        masks = {row: segment.mask & keyframe.forward.known for row, segment in enumerate(segments)}
        rows = [row for row, mask in masks.items() if mask.any()]
        association, matches = associate([masks[row] for row in rows], tracked), {}
        for index, row in enumerate(rows):
            within = association.of_observation[index]
            column = association.matches.get(index, int(within.argmax()))
            key, segment = association.ids[column], segments[row]
            if index in association.matches and within[column] >= KNOWN_SHARE:
                least = TRACK_COSINE
            elif within[column] >= PART_SHARE and not segment.is_confident:
                least = PART_COSINE
            else:
                continue
            if self._likeness(key, segment.mask) >= least:
                matches[row] = key
        return matches

    def _likeness(self, key: int, mask: np.ndarray) -> float:
        """The cosine similarity of a mask in this keyframe with the object's last segment."""
        last = next(reversed(self._memory[key].segmented.values()))
        return float(self.bank[self.stamp_ns].look_of(mask) @ self.bank.look(last))

    def _coast(self, key: int, mask: np.ndarray, free: np.ndarray) -> bool:
        """Let an unmatched track keep its propagated mask, if that is still plausible."""
        keeps = self._misses[key] <= MAX_MISSES and _is_mostly(mask & free, mask)
        if keeps := keeps and self._likeness(key, mask & free) >= PART_COSINE:
            entry, video_mask = self._memory[key], VideoMask.of(self.stamp_ns, mask & free, "flow")
            self._memory.put(replace(entry, video_masks=(*entry.video_masks, video_mask)))
        return keeps

    def _reidentify(self, features: KeyframeFeatures, seen: Collection[int]) -> None:
        entries = [self._memory[key] for key in seen]
        others = [entry for key, entry in self._memory.items() if key not in seen]
        for pair in recognise(features, entries, others, self.bank):
            self.join(*pair)

    def _rename(self, old: int, new: int) -> None:
        heirs = [key for key, heir in self.successors.items() if heir == old]
        self.successors.update(dict.fromkeys([old, *heirs], new))
        self._misses[new] = self._misses.pop(old, 0)

    def _forget(self, needed: set[int]) -> None:
        """Drop keyframes, and with them the tentative objects that no other one shows."""
        in_view, public = self.in_view, (e for e in self._memory.values() if e.id >= 0)
        needed = needed | {entry.best_video_mask.stamp_ns for entry in [*public, *in_view]}
        for stamp_ns in self.bank.surplus(needed):
            for entry in [e for e in self._memory.values() if e.video_mask_at(stamp_ns)]:
                left = tuple(
                    video_mask
                    for video_mask in entry.video_masks
                    if video_mask.stamp_ns != stamp_ns
                )
                if any(video_mask.segmented for video_mask in left):
                    self._memory.put(replace(entry, video_masks=left))
                else:
                    self._memory.remove(entry.id)


def _is_mostly(part: np.ndarray, mask: np.ndarray) -> bool:
    return bool(np.count_nonzero(part) >= max(FREE_SHARE * np.count_nonzero(mask), MIN_PIXELS))
