"""From one keyframe to observations. It keeps no state, so it can run on any thread."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scene_llm_ros.encoders.patches import PatchEncoder, pool
from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import Observation
from scene_llm_ros.perception import proposals
from scene_llm_ros.perception.detector import Detection, Detector
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.filtering import (
    SMALL_SHARE,
    SURE,
    exclusive,
    is_building,
    is_called_wall,
    without_wall,
)
from scene_llm_ros.perception.holes import enclosed_holes, filled_depth, is_measured
from scene_llm_ros.perception.open_detector import OpenDetections, OpenDetector
from scene_llm_ros.perception.proposals import Proposal, box_of
from scene_llm_ros.perception.segmenter import EncodedImage, Segmenter
from scene_llm_ros.perception.surfaces import Surfaces, depth_edges, on_tops
from scene_llm_ros.perception.views import view_of
from scene_llm_ros.perception.walls import paint
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.sensors.frame import Frame, depth_tolerance_m
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.stopwatch import stage
from scene_llm_ros.vocabulary.things import Vocabulary

PERSON = "person"  # the detector's class. People come and go, and are not remembered
SURE_PERSON = 0.9  # a small one with a lower score is as likely a bottle
GUESSED_SHARE = 0.5  # a mask with less depth of its own is mostly a guess
IGNORED_SHARE = 0.5  # a mask with more on the robot, or on a person, is of them
NEIGHBOUR_AREA = 4.0  # times a mask's own
MIN_POINTS = 15
MIN_SIZE_M = 0.04  # a smaller mask is a detail of something else


@dataclass(frozen=True, eq=False)
class Keyframe:
    frame: Frame
    reduced: Frame
    surfaces: Surfaces
    unexplained: np.ndarray
    """The pixels of `reduced` that no well-known object accounts for."""
    changed: np.ndarray
    """Small patches that no keyframe has seen so."""


class Perceived(NamedTuple):
    observations: list[Observation]
    parts: list[tuple[str, Voxels]]
    """Drawers, handles and the like, with their labels. Their wholes' masks hold them too."""
    reduced: Frame
    """With a guess at the depth of masks that have little."""


class Perceiver:
    def __init__(self, runtime: Runtime, settings: MapperSettings, vocabulary: Vocabulary) -> None:
        self._runtime, self._settings, self.vocabulary = runtime, settings, vocabulary
        self.lanes = runtime.lanes
        self._effort = effort = EFFORTS[settings.quality]
        self._open_detector = OpenDetector(
            runtime, settings.open_detector, effort.open_detector_px, vocabulary
        )
        self._detector = Detector(runtime, settings.detector, effort.detector_px)
        self.segmenter = Segmenter(runtime, effort.segmenter_for(settings), effort.segmenter_px)
        self.patch_encoder = PatchEncoder(runtime, settings.patch_encoder)

    @cached_property
    def video_detector(self) -> Detector:
        if self._effort.video_detector_px == self._effort.detector_px:
            return self._detector
        return Detector(self._runtime, self._settings.detector, self._effort.video_detector_px)

    @stage("masks")
    def perceive(self, keyframe: Keyframe) -> Perceived:
        reduced = measured = keyframe.reduced
        solid = reduced.valid & ~depth_edges(reduced)
        rgb, threshold = keyframe.frame.rgb, self._settings.detector_threshold
        anything, image, detections, patches = self.lanes.run(
            lambda: self._open_detector.detect(rgb),
            lambda: self.segmenter.encode(rgb, solid.shape),
            lambda: self._detector.detect(rgb, threshold),
            lambda: self.patch_encoder.encode(rgb),
        )
        found = self._proposals(keyframe, solid, image, detections, anything)
        wholes, parts = exclusive(found, reduced, keyframe.surfaces, self.vocabulary)
        observations = []
        for proposal in wholes:
            mask, label = proposal.mask, proposal.detector_label
            if not is_measured(measured, mask):
                guess_m = filled_depth(measured, mask, solid, keyframe.surfaces.floor)
                if guess_m is None:  # its few readings are of what is before or behind it
                    continue
                hole = mask & ~reduced.valid
                depth_m = np.where(hole, guess_m, reduced.depth_m).astype("f4")
                reduced, solid = replace(reduced, depth_m=depth_m), solid | hole
            if voxels := _lift(reduced, mask, solid):
                extent_m = float(np.linalg.norm(np.ptp(voxels.points, axis=0)))
                is_guessed = measured.valid[mask].mean() < GUESSED_SHARE
                observation = Observation(
                    mask,
                    voxels,
                    pool(patches, mask),
                    view_of(keyframe.frame, reduced, mask, extent_m, _neighbours(mask, wholes)),
                    proposal.confidence,
                    None if label == PERSON else label,
                    proposal.open_votes,
                    bool(is_guessed),
                    proposal.box,
                )
                observations.append(observation)
        lifted = [(part.open_label, _lift(reduced, part.mask, solid)) for part in parts]
        return Perceived(observations, [(label, own) for label, own in lifted if own], reduced)

    def _proposals(
        self,
        keyframe: Keyframe,
        solid: np.ndarray,
        image: EncodedImage,
        detections: list[Detection],
        anything: OpenDetections,
    ) -> list[Proposal]:
        """From the detectors' boxes, and then from points. None is of a person or of the robot."""
        reduced, floor = keyframe.reduced, keyframe.surfaces.floor
        found = proposals.from_boxes(image, detections, anything, self._effort.open_boxes)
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


def _neighbours(mask: np.ndarray, wholes: list[Proposal]) -> np.ndarray:
    """The other things of about its size or less. What it stands on or before is its context."""
    most_px = NEIGHBOUR_AREA * np.count_nonzero(mask)
    others = (p.mask for p in wholes if np.count_nonzero(p.mask) <= most_px)
    return np.logical_or.reduce([mask, *others]) & ~grown(grown(mask, 3), -2)


def _lift(frame: Frame, mask: np.ndarray, solid: np.ndarray) -> Voxels | None:
    """The mask's voxels, without its rim and without what shows through or behind it."""
    pixels = grown(mask, -1) & solid
    if np.count_nonzero(pixels) < 2 * MIN_POINTS:  # a bottle across the room is all rim
        pixels = mask & frame.valid
        if pixels.any():
            middle_m = np.median(frame.depth_m[pixels])
            pixels &= np.abs(frame.depth_m - middle_m) < depth_tolerance_m(middle_m)
    if np.count_nonzero(pixels) < MIN_POINTS:
        return None
    points, colors = frame.points[pixels], frame.under_white_light(pixels)
    kept = main_clusters(points, float(1.5 * depth_tolerance_m(np.median(frame.depth_m[pixels]))))
    if np.ptp(points[kept], axis=0).max() < MIN_SIZE_M:
        return None
    return Voxels.from_points(points[kept], colors[kept])
