"""The decisions that the mapper meets in a generated flat, each with what was true."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from scene_llm_ros.api import (
    Frame,
    Mapper,
    MapperSettings,
    SceneObject,
    Snapshot,
    VideoFrame,
    open_recording,
)
from scene_llm_ros.files import read_text
from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.mapping.video import consensus
from scene_llm_ros.mapping.video.clip import Clip
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.tracking import evidence
from scene_llm_ros.tracking.evidence import Cues
from scene_llm_ros.tracking.neighbours import Counts
from scene_llm_ros.tracking.presence import UNSEEN, PresenceCheck
from scene_llm_ros.vocabulary.things import Vocabulary
from training.data.flats import pose_error
from training.scoring.mapping import carried_on, mapped
from training.scoring.perception import OWNED_SHARE, by_item
from training.scoring.truth import BUILDING, Truth, read_truth

LEAST_EXTENT = 0.35  # of an item's size is spanned by an object that stands for it
SETTLED_SIGHTINGS = 6  # later decisions are easy, and would outnumber the rest
REVISIT_M, REVISIT_DEG = 0.015, 0.5  # by which a second visit's poses differ from the first's
EXPOSURE, TINT = 0.2, 0.04  # and the log of its colours

Case = tuple[Cues, bool]


@dataclass
class Cases:
    """By the names of the decisions in evidence.yaml."""

    object: list[Case] = field(default_factory=list)
    look: list[Case] = field(default_factory=list)
    segment: list[Case] = field(default_factory=list)
    track: list[Case] = field(default_factory=list)
    pair: list[Case] = field(default_factory=list)
    move: list[Case] = field(default_factory=list)


def watch(mapper: Mapper, folder: Path, truth: Truth, cases: Cases) -> Snapshot:
    """Map a flat, and add each state of an object or a pair that the mapper weighed, once."""
    object_cues, pair_cues = evidence.object_cues, evidence.pair_cues
    objects, pairs = dict[Any, Case](), dict[Any, Case]()

    def owner(entry: SceneObject) -> int:
        return int(truth.shares_of(entry).argmax())

    def on_object(entry: SceneObject, neighbours: evidence.Neighbours, words: Vocabulary) -> Cues:
        cues, key = object_cues(entry, neighbours, words), (entry.voxels, entry.misses)
        if key not in objects and entry.sightings <= SETTLED_SIGHTINGS:
            item, radius_m = owner(entry), entry.box.radius
            is_whole = (
                item != BUILDING
                and truth.shares_of(entry).max() >= OWNED_SHARE
                and radius_m >= LEAST_EXTENT * truth.objects[item - 1].box.radius
                and not any(e.box.radius > radius_m and owner(e) == item for e in neighbours)
            )
            objects[key] = cues, is_whole
        return cues

    def on_pair(small: SceneObject, large: SceneObject, counts: Counts, *rest: Any) -> Cues:
        cues = pair_cues(small, large, counts, *rest)
        if (items := {owner(small), owner(large)}) != {BUILDING}:
            pairs[small.id, small.sightings, large.id, counts] = cues, len(items) == 1
        return cues

    with patch.multiple(evidence, object_cues=on_object, pair_cues=on_pair):
        scene = mapped(mapper, open_recording(folder))
    cases.object += objects.values()
    cases.pair += pairs.values()
    return scene


def watch_video(mapper: Mapper, folder: Path, truth: Truth, cases: Cases) -> None:
    """The same from colour alone. Depth only says which item each pixel is."""
    frames, track_cues = list(open_recording(folder)), evidence.track_cues
    reduced = {
        frame.stamp_ns: frame.reduced(np.inf) for frame in frames if isinstance(frame, Frame)
    }
    items_at = lru_cache(lambda stamp_ns: truth.items_in(reduced[stamp_ns]))
    tracks, deciding = dict[Any, Case](), list[int]()
    flush, chance_of = Clip.flush, consensus.chance_of

    def is_whole(mask: np.ndarray, stamp_ns: int) -> bool:
        items = items_at(stamp_ns)
        item = np.bincount(items[mask]).argmax()
        return bool(item != BUILDING and mask_iou(mask, items == item) >= LEAST_EXTENT)

    def on_track(entry: SceneObject) -> Cues:
        key, best = (entry.id, entry.sightings, entry.label), entry.best_video_mask
        if key not in tracks and entry.label and not entry.landmark:
            tracks[key] = track_cues(entry), is_whole(best.mask, best.stamp_ns)
        return track_cues(entry)

    def on_flush(clip: Clip, *later: consensus.Ballot) -> Any:
        deciding.append(clip.newest.frame.stamp_ns if clip.newest else 0)
        return flush(clip, *later)

    def on_segment(segment: Proposal, support: float) -> float:
        cues = evidence.segment_cues(support, segment.confidence, bool(segment.detector_label))
        cases.segment.append((cues, is_whole(segment.mask, deciding[-1])))
        return chance_of(segment, support)

    with (
        patch.object(evidence, "track_cues", on_track),
        patch.object(Clip, "flush", on_flush),
        patch.object(consensus, "chance_of", on_segment),
    ):
        mapped(mapper, (VideoFrame(frame.stamp_ns, frame.rgb) for frame in frames))
    cases.track += tracks.values()


def move_cases(mapper: Mapper, truth: Truth, later: Path) -> list[Case]:
    """Each object of the mapper's scene, with each after a second visit. Look-alikes are left out,
    and so is a thing that has stayed, whose pictures are the same ones."""
    then = by_item(mapper.snapshot(), truth)
    now = by_item(carried_on(mapper, open_recording(later)), after := read_truth(later))
    moved = json.loads(read_text(later / "changes.json"))["moved"]
    model = {e.id: (e.label, round(e.box.size[2], 3)) for e in (*truth.objects, *after.objects)}
    return [
        (evidence.move_cues(lost, found), one == other)
        for (one, lost), (other, found) in product(then.items(), now.items())
        if model[one] != model[other] or (one == other and one in moved)
    ]


def look_cases(
    scene: Snapshot, truth: Truth, visit: Path, is_there: dict[int, bool]
) -> Iterator[Case]:
    """Each object in each frame of a visit. `is_there` says, by item, which are as they were."""
    owners = {entry: truth.shares_of(entry) for entry in scene.present if entry.views}
    items = {e: int(own.argmax()) for e, own in owners.items() if own.max() >= OWNED_SHARE}
    entries = [entry for entry, item in items.items() if item in is_there]
    for frame in _revisited(open_recording(visit)):
        looks = PresenceCheck(frame.reduced(MapperSettings().max_depth_m)).looks(entries)
        for entry, look in zip(entries, looks, strict=True):
            if look.shares != UNSEEN:
                yield evidence.look_cues(entry, look.shares), is_there[items[entry]]


def _revisited(frames: Iterable[Frame | VideoFrame]) -> Iterator[Frame]:
    """Each as it is, and with a worse pose under another light."""
    random = np.random.default_rng(0)
    for frame in (own for own in frames if isinstance(own, Frame)):
        gains = np.exp(random.normal(0, EXPOSURE) + random.normal(0, TINT, 3))
        pose = frame.map_from_camera @ pose_error(REVISIT_M, REVISIT_DEG, random)
        yield frame
        yield replace(
            frame, map_from_camera=pose, rgb=np.clip(frame.rgb * gains, 0, 255).astype("u1")
        )
