"""From one keyframe to observations. It keeps no state, so it can run on any thread."""

from dataclasses import dataclass, replace

import numpy as np

from scene_llm_ros.encoders.patches import PatchEncoder, pool
from scene_llm_ros.geometry.clouds import main_clusters
from scene_llm_ros.geometry.images import grown
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import Observation
from scene_llm_ros.perception import proposals
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.filtering import exclusive
from scene_llm_ros.perception.holes import enclosed_holes, filled_depth
from scene_llm_ros.perception.segmenter import Segmenter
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
SMALL_SHARE = 0.03  # of the image: such a mask is of one thing
NEW_SHARE = 0.6
GUESSED_SHARE = 0.5  # a mask with less depth of its own is mostly a guess
IGNORED_SHARE = 0.5  # a mask with more on the robot is of the robot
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


class Perceiver:
    def __init__(self, runtime: Runtime, settings: MapperSettings, vocabulary: Vocabulary) -> None:
        self._settings = settings
        self.vocabulary = vocabulary
        effort = EFFORTS[settings.quality]
        self.detector = Detector(runtime, settings.detector, effort.detector_px)
        self.segmenter = Segmenter(runtime, settings.segmenter, effort.segmenter_px)
        self.patch_encoder = PatchEncoder(runtime, settings.patch_encoder)

    @stage("masks")
    def perceive(self, keyframe: Keyframe) -> tuple[list[Observation], Frame]:
        """Also returns the reduced frame, with a guess at the depth of masks that have little."""
        rgb, reduced = keyframe.frame.rgb, keyframe.reduced
        solid = reduced.valid & ~depth_edges(reduced)
        image = self.segmenter.encode(rgb, solid.shape)
        detections = self.detector.detect(rgb, self._settings.detector_threshold)
        found = proposals.from_boxes(image, detections)
        ignored = np.zeros_like(solid) if reduced.ignored is None else reduced.ignored
        taken = np.logical_or.reduce(
            [keyframe.surfaces.floor, ignored, *(proposal.mask for proposal in found)]
        )
        # A table's mask often takes in what stands on it, so those places are tried first.
        small = [p.mask for p in found if p.mask.mean() < SMALL_SHARE]
        urgent = (on_tops(reduced) & keyframe.unexplained) | keyframe.changed
        urgent &= ~grown(np.logical_or.reduce([keyframe.surfaces.floor, *small]), 2)
        found += proposals.from_points(
            image,
            (grown(urgent, 1), keyframe.unexplained & (solid | enclosed_holes(reduced))),
            taken & ~grown(urgent, 2),
            self._settings.point_prompts,
            lambda mask: paint(mask, keyframe.surfaces.walls, reduced),
        )
        if ignored.any():
            kept = (p for p in found if p.mask.any() and ignored[p.mask].mean() < IGNORED_SHARE)
            found = [replace(proposal, mask=proposal.mask & ~ignored) for proposal in kept]
        patches = self.patch_encoder.encode(rgb)
        observations, measured = [], reduced
        for proposal in exclusive(found, reduced, keyframe.surfaces, self.vocabulary):
            if is_person(proposal):
                continue
            mask, label = proposal.mask, proposal.detector_label
            label = None if label == PERSON else label
            if (guess_m := filled_depth(measured, mask, solid)) is not None:
                hole = mask & ~reduced.valid
                reduced = replace(
                    reduced, depth_m=np.where(hole, guess_m, reduced.depth_m).astype("f4")
                )
                solid = solid | hole
            if voxels := _lift(reduced, mask, solid):
                extent_m = float(np.linalg.norm(np.ptp(voxels.points, axis=0)))
                feature, view = (
                    pool(patches, mask),
                    view_of(keyframe.frame, reduced, mask, extent_m),
                )
                is_new = bool(keyframe.changed[mask].mean() > NEW_SHARE)
                is_guessed = guess_m is not None and measured.valid[mask].mean() < GUESSED_SHARE
                found_as = proposal.confidence, label, is_new, bool(is_guessed)
                observations.append(Observation(mask, voxels, feature, view, *found_as))
        return observations, reduced


def is_person(proposal: proposals.Proposal) -> bool:
    sure = proposal.confidence >= SURE_PERSON or proposal.mask.mean() >= SMALL_SHARE
    return proposal.detector_label == PERSON and bool(sure)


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
    points, colors = frame.points[pixels], frame.rgb[pixels]
    kept = main_clusters(points, float(1.5 * depth_tolerance_m(np.median(frame.depth_m[pixels]))))
    if np.ptp(points[kept], axis=0).max() < MIN_SIZE_M:
        return None
    return Voxels.from_points(points[kept], colors[kept])
