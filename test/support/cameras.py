"""A few frames of a room whose geometry is exact, and checks that other frames show the same."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from scene_llm_ros.api import Camera
from support import room
from training.data.forms import optics

EPOCH_NS = 1_700_000_000_123_456_789
CRATE = ((-0.3, 1.0, 0), (0.6, 0.5, 0.5))
BOXES = {"floor": room.FLOOR, "wall": room.WALL, "crate": CRATE}
CAMERA = Camera(640, 480, 520.0, 520.0, 319.5, 239.5)


def paint(points):
    """A colour for each place, which changes smoothly and has three unlike channels."""
    return np.rint(128 + 90 * np.sin(points * (3, 4, 5) + (0, 1, 2))).astype(np.uint8)


@cache
def frames():
    made = []
    for index in range(3):
        eye, stamp_ns = (0.05 * index - 0.4, -0.8, 1.3), EPOCH_NS + index * 200_000_000
        frame, _ = room.render(BOXES, eye, (0, 1.5, 0.3), stamp_ns, CAMERA)
        made.append(replace(frame, rgb=paint(frame.points)))
    return made


def assert_same(found, expected=None, stamps=True):
    """To the millimetre that 16-bit depth keeps."""
    for own, true in zip(found, expected or frames(), strict=True):
        assert own.camera == true.camera and (not stamps or own.stamp_ns == true.stamp_ns)
        assert np.array_equal(own.rgb, true.rgb)
        assert np.abs(own.depth_m - true.depth_m).max() < 6e-4
        assert own.map_from_camera == pytest.approx(true.map_from_camera, abs=1e-5)


def assert_alike(found):
    """Wherever it overlaps the original, whatever its size and lens."""
    for own, true in zip(found, frames(), strict=True):
        assert own.map_from_camera == pytest.approx(true.map_from_camera, abs=1e-5)
        rgb, depth_m = optics.seen_by(true, own.camera)
        both = own.valid & (depth_m > 0)
        assert both.sum() > 0.75 * (depth_m > 0).sum()
        errors_m = np.abs(own.depth_m - depth_m)[both]
        assert np.median(errors_m) < 0.004 and (errors_m > 0.03).mean() < 0.003
        assert np.quantile(np.abs(own.rgb.astype(int) - rgb)[both], 0.98) <= 3
