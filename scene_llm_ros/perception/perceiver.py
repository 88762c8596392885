"""From one keyframe to observations. It keeps no state, so it can run on any thread."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from scene_llm_ros.encoders.patches import PatchEncoder, pool
from scene_llm_ros.geometry.images import enlarged, grown
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import PERSON, Observation
from scene_llm_ros.perception import proposals, rendered
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.filtering import (
    SMALL_SHARE,
    SURE,
    exclusive,
    is_building,
    is_called_wall,
    without_wall,
)
from scene_llm_ros.perception.holes import enclosed_holes, with_holes_filled
from scene_llm_ros.perception.lifting import lifted
from scene_llm_ros.perception.open_detector import OpenDetections, OpenDetector
from scene_llm_ros.perception.proposals import NESTED_SHARE, Proposal, box_of
from scene_llm_ros.perception.segmenter import EncodedImage, Segmenter
from scene_llm_ros.perception.surfaces import Surfaces, depth_edges, on_tops
from scene_llm_ros.perception.views import view_of
from scene_llm_ros.perception.walls import paint
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.vocabulary.things import Vocabulary

SURE_PERSON = 0.9  # a small one with a lower score is as likely a bottle
GUESSED_SHARE = 0.5  # a mask with a smaller share of measured depth counts as guessed
IGNORED_SHARE = 0.5  # a mask with a larger share on the robot, or on a person, is dropped
NEIGHBOUR_AREA = 4.0  # a neighbour has at most this many times the mask's area


@dataclass(frozen=True, eq=False)
class Keyframe:
    rgb: np.ndarray
    """At full size."""
    reduced: Frame
    surfaces: Surfaces
    unexplained: np.ndarray
    """The pixels of `reduced` that no well-known object accounts for."""
    changed: np.ndarray
    """Small regions that are unseen or have changed."""
    sought: frozenset[str] = frozenset()
    """Labels that a question has asked for."""


class Perceived(NamedTuple):
    observations: list[Observation]
    parts: list[tuple[str, Voxels]]
    """Drawers, handles and the like, with their labels. Their objects' masks include them too."""
    reduced: Frame
    """The frame, with depth filled in for masks that had little."""
    people: list[tuple[float, Voxels]]
    """Each with its score."""
    private: np.ndarray
    """The pixels that show people, or are next to them."""


class Perceiver:
    def __init__(self, runtime: Runtime, settings: MapperSettings, vocabulary: Vocabulary) -> None:
        self._settings, self.vocabulary = settings, vocabulary
        self.lanes = runtime.lanes
        self._effort = effort = EFFORTS[settings.quality]
        self._open_detector = OpenDetector(
            runtime, settings.open_detector, effort.open_detector_px, vocabulary
        )
        self._detector = Detector(runtime, settings.detector, effort.detector_px)
        self.segmenter = Segmenter(runtime, effort.segmenter_for(settings), effort.segmenter_px)
        self.patch_encoder = PatchEncoder(runtime, settings.patch_encoder)

    @stage("masks")
    def perceive(self, keyframe: Keyframe) -> Perceived:
        reduced, rgb = keyframe.reduced, keyframe.rgb
        solid = reduced.valid & ~depth_edges(reduced)
        anything, image, detections, patches = self.lanes.run(
            lambda: self._open_detector.detect(rgb),
            lambda: self.segmenter.encode(rgb, solid.shape),
            lambda: self._detector.detect(rgb, self._settings.detector_threshold),
            lambda: self.patch_encoder.encode(rgb),
        )
        boxes = np.vstack(
            [anything.best(self._effort.open_boxes), anything.best_for(keyframe.sought)]
        )
        if reduced.shapes is None:
            boxed = proposals.from_boxes(image, detections, anything, boxes)
        else:
            detections = rendered.seconded(detections, anything, self.vocabulary)
            boxed = proposals.from_boxes(image, detections, anything, boxes)
            boxed = rendered.with_shapes(boxed, reduced.shapes, image, anything)
            boxed = [p for p in boxed if rendered.is_plausible(p, reduced, self.vocabulary)]
        people = _people(boxed, keyframe)
        private = grown(np.logical_or.reduce([solid & False, *(p.mask for p in people)]), 2)
        if people:  # no picture that is kept may show them
            rgb = np.where(enlarged(private, rgb.shape[1::-1])[..., None], np.uint8(128), rgb)
        found = self._proposals(keyframe, solid, image, boxed, anything)
        wholes, parts = exclusive(found, reduced, keyframe.surfaces, self.vocabulary)
        filled, solid, wholes = with_holes_filled(reduced, solid, wholes, keyframe.surfaces.floor)
        observations = []
        for proposal in wholes:
            mask, voxels = lifted(filled, proposal.mask, solid)
            if voxels is None:
                continue
            observation = Observation(
                mask,
                voxels,
                pool(patches, mask),
                view_of(rgb, filled, mask, _extent_m(voxels), _neighbours(mask, wholes)),
                proposal.confidence,
                None if proposal.detector_label == PERSON else proposal.detector_label,
                proposal.votes,
                bool(reduced.valid[mask].mean() < GUESSED_SHARE),
                proposal.box,
            )
            observations.append(observation)
        return Perceived(
            observations,
            [(p.open_label, own) for p in parts if (own := lifted(filled, p.mask, solid)[1])],
            filled,
            [(p.confidence, own) for p in people if (own := lifted(reduced, p.mask, solid)[1])],
            private,
        )

    def _proposals(
        self,
        keyframe: Keyframe,
        solid: np.ndarray,
        image: EncodedImage,
        found: list[Proposal],
        anything: OpenDetections,
    ) -> list[Proposal]:
        """The masks `found` from boxes, and more from point prompts, without people or the
        robot."""
        reduced, floor = keyframe.reduced, keyframe.surfaces.floor
        ignored = np.zeros_like(solid) if reduced.ignored is None else reduced.ignored
        people = np.logical_or.reduce([ignored, *(p.mask for p in found if is_person(p))])
        found = [
            p for p in found if not is_building(p, reduced, keyframe.surfaces, self.vocabulary)
        ]
        found = [without_wall(p, reduced, keyframe.surfaces) for p in found]
        taken = np.logical_or.reduce([floor, people, *(proposal.mask for proposal in found)])
        # A table's mask often takes in what stands on it, so those places are tried first.
        small = [p.mask for p in found if p.mask.mean() < SMALL_SHARE]
        urgent = (on_tops(reduced) & keyframe.unexplained) | keyframe.changed
        urgent &= ~grown(np.logical_or.reduce([floor, people, *small]), 2)
        pointed = proposals.from_points(
            image,
            (grown(urgent, 1), keyframe.unexplained & (solid | enclosed_holes(reduced))),
            taken & ~grown(urgent, 2),
            self._settings.point_prompts,
            lambda mask: paint(mask, keyframe.surfaces.walls, reduced),
        )
        found += [replace(p, open_votes=anything.votes_for(box_of(p.mask))) for p in pointed]
        kept = (
            p
            for p in found
            if p.mask.any() and people[p.mask].mean() < IGNORED_SHARE and not is_person(p)
            if not is_called_wall(p)
        )
        return [replace(proposal, mask=proposal.mask & ~ignored) for proposal in kept]


def is_person(proposal: Proposal) -> bool:
    sure = proposal.confidence >= SURE_PERSON or proposal.mask.mean() >= SMALL_SHARE
    by_open = proposal.open_label == PERSON and proposal.strength >= SURE
    return (proposal.detector_label == PERSON and bool(sure)) or by_open


def _people(boxed: list[Proposal], keyframe: Keyframe) -> list[Proposal]:
    """The people's masks, without duplicates or pictures on a wall."""
    people: list[Proposal] = []
    taken = np.logical_or.reduce([keyframe.surfaces.floor & False, *keyframe.surfaces.walls])
    for proposal in sorted(filter(is_person, boxed), key=lambda p: -np.count_nonzero(p.mask)):
        if taken[proposal.mask].mean() < NESTED_SHARE:
            people.append(proposal)
            taken = taken | proposal.mask
    return people


def _extent_m(voxels: Voxels) -> float:
    return float(np.linalg.norm(np.ptp(voxels.points, axis=0)))


def _neighbours(mask: np.ndarray, wholes: list[Proposal]) -> np.ndarray:
    """The pixels of other objects of about its size or less. Larger ones are useful context."""
    most_px = NEIGHBOUR_AREA * np.count_nonzero(mask)
    others = (p.mask for p in wholes if np.count_nonzero(p.mask) <= most_px)
    return np.logical_or.reduce([mask, *others]) & ~grown(grown(mask, 3), -2)
