"""Whether depth pictures that do not say are in millimetres, or in fifths of one."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.poses import inverse, transformed
from scene_llm_ros.inputs.folders.sequence import Shot, read_depth
from scene_llm_ros.sensors.depth import in_metres

MILLIMETRES, FIFTHS = 1000.0, 5000.0
SAMPLES, STEP_PX = 8, 8
# Indoors, the ranges of a recording's median depth, and of its nearest twentieth.
MEDIAN_M, NEAREST_M = (0.5, 6.0), (0.3, 3.5)
MANY_VALUES = 20  # if this many different values are all multiples of five, that is no chance
CLEARLY = 1.5  # the wrong units make two frames disagree by this many times as much


def likely_units(shots: Sequence[Shot]) -> list[float]:
    """The units a metre that the depth may be in. Raises `InputError` if it is not depth."""
    images, faults = [], []
    for shot in shots[:: len(shots) // SAMPLES + 1]:
        try:
            images.append(read_depth(shot.depth)[::STEP_PX, ::STEP_PX])
            in_metres(images[-1][:1, :1])
        except InputError as error:
            faults.append(error)
    if len(faults) > len(images) / 2:
        raise faults[0]
    if images[0].dtype.kind == "f":
        return [1.0]
    values = np.concatenate([image.ravel() for image in images])
    if not len(values := values[(values > 0) & (values < 2**16 - 1)]):
        return [MILLIMETRES, FIFTHS]
    if not (values % 5).any() and len(np.unique(values)) > MANY_VALUES:
        return [FIFTHS]
    for value, (low_m, high_m) in zip(
        np.quantile(values, (0.5, 0.05)), (MEDIAN_M, NEAREST_M), strict=True
    ):
        if not low_m * FIFTHS < value < high_m * MILLIMETRES:
            return [MILLIMETRES if value <= low_m * FIFTHS else FIFTHS]
    return [MILLIMETRES, FIFTHS]


def fits_poses_better(shots: Sequence[Shot], camera: Camera, units: float, rival: float) -> bool:
    """Only in the right units do two frames agree, given the step between them."""
    posed = [shot for shot in shots if shot.map_from_camera is not None]
    step = min(len(posed) // SAMPLES + 1, 10)
    errors: dict[float, list[float]] = {units: [], rival: []}
    for one, other in pairwise(posed[: SAMPLES * step : step]):
        assert one.map_from_camera is not None and other.map_from_camera is not None
        with suppress(InputError):
            values, seen = (read_depth(own.depth) for own in (one, other))
            own = camera.resized(*values.shape[1::-1])
            points = own.strided(STEP_PX).unproject(values[::STEP_PX, ::STEP_PX]).reshape(-1, 3)
            for guess in errors if values.shape == seen.shape else ():
                pose = inverse(other.map_from_camera) @ one.map_from_camera
                moved = transformed(pose, points[points[:, 2] > 0] / guess)
                inside, rows, columns = own.project(moved)
                read = seen[rows, columns].astype(float)
                ratios = moved[inside, 2][read > 0] * guess / read[read > 0]
                errors[guess] += list(np.abs(ratios - 1))
    # Surfaces that the camera moves along agree in any units, so it is the worse points that tell.
    own_error, rival_error = (
        np.quantile(own or [np.inf], 0.75, method="lower") for own in errors.values()
    )
    return bool(CLEARLY * own_error < rival_error)
