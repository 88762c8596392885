"""Keeping every frame's masks, and when each object was in view."""

from collections import defaultdict
from dataclasses import replace

from scene_llm_ros.mapping.video.filling import fill
from scene_llm_ros.mapping.video.keyframe import VideoKeyframe
from scene_llm_ros.mapping.video.sightings import united
from scene_llm_ros.mapping.video.tracker import VideoTracker
from scene_llm_ros.memory.footage import Footage
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.memory.video_masks import Span

MAX_FRAMES = 216_000  # two hours at 30 a second, in about 0.8 GB. A camera's older ones are dropped


class Recorder:
    def __init__(self, memory: SceneMemory, tracker: VideoTracker, start: Footage) -> None:
        self._memory, self._tracker = memory, tracker
        self._footage, self._revision = start, memory.snapshot().revision

    def add(self, keyframe: VideoKeyframe, before_ns: int, before: list[SceneObject]) -> None:
        """`before` is what the keyframe of `before_ns` showed. `keyframe` has just been tracked."""
        keys = (self._tracker.successors.get(e.id, e.id) for e in [*before, *self._tracker.in_view])
        entries = [self._memory[key] for key in dict.fromkeys(keys) if key in self._memory]
        frames = tuple(fill(keyframe, before_ns, entries))
        last = self._footage.frames[-1:]
        spans: dict[int, list[Span]] = defaultdict(list)
        for earlier, frame in zip([*(last or frames[:1]), *frames], frames, strict=False):
            stayed = {self._tracker.successors.get(key, key) for key in earlier.tracks}
            for key in frame.tracks:
                spans[key].append(((earlier if key in stayed else frame).stamp_ns, frame.stamp_ns))
        for key, own in spans.items():
            entry = self._memory[key]
            seen = united([*entry.spans, *own])
            self._memory.put(
                replace(entry, spans=seen, first_seen_ns=seen[0][0], last_seen_ns=seen[-1][1])
            )
        self._footage = replace(self._footage, frames=(self._footage.frames + frames)[-MAX_FRAMES:])

    def footage(self, snapshot: Snapshot) -> Footage:
        if snapshot.revision != self._revision:
            ids = {entry.id: entry.id for entry in snapshot.objects}
            owners = {old: new for old, new in self._tracker.successors.items() if new in ids}
            stamps = {entry.best_video_mask.stamp_ns for entry in snapshot.objects}
            pictures = {stamp: self._tracker.bank[stamp].jpeg for stamp in stamps}
            self._footage = replace(self._footage, owners=owners | ids, pictures=pictures)
            self._revision = snapshot.revision
        return self._footage
