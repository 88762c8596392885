"""A walk through a room of boxes with mottled paint, for odometry."""

from dataclasses import replace
from functools import cache

import numpy as np
from scipy.ndimage import map_coordinates

from scene_llm_ros.geometry.poses import inverse
from support import room

EPOCH_NS, PERIOD_NS = 1_700_000_000 * 10**9, 200_000_000
BOXES = {
    "floor": room.FLOOR,
    "north": room.WALL,
    "south": ((-6, -3.1, 0), (12, 0.1, 2.6)),
    "east": ((3, -6, 0), (0.1, 12, 2.6)),
    "west": ((-3.1, -6, 0), (0.1, 12, 2.6)),
    "crate": ((-0.3, 1.6, 0), (0.6, 0.5, 0.5)),
    "chest": ((1.8, -0.8, 0), (0.5, 1.2, 0.9)),
}


def view(eye, target, step=0, boxes=BOXES, seed=0):
    frame, masks = room.render(boxes, eye, target, EPOCH_NS + step * PERIOD_NS)
    points = frame.points
    if "walker" in boxes:  # its paint goes with it
        points = np.where(masks["walker"][..., None], points - boxes["walker"][0], points)
    noise = np.random.default_rng(seed).uniform(20, 235, (61, 61, 61))
    grey = map_coordinates(noise, np.moveaxis(points, -1, 0) * 8, order=1, mode="grid-wrap")
    return replace(frame, rgb=np.repeat(grey.astype(np.uint8)[..., None], 3, axis=-1))


@cache
def turn(step, seed=0):
    """Going round a small circle and looking out of it, ten degrees a step."""
    way = np.array([np.sin(np.radians(10 * step)), np.cos(np.radians(10 * step)), 0])
    return view(0.4 * way + (0, 0, 1.4), 2.6 * way + (0, 0, 0.3), step, seed=seed)


def assert_follows(found, true, metres=0.02):
    """The same steps from the first frame, and the same tilt and height."""
    start, true_start = found[0].map_from_camera, true[0].map_from_camera
    for own, real in zip(found, true, strict=True):
        expected = inverse(true_start) @ real.map_from_camera
        assert np.abs(inverse(start) @ own.map_from_camera - expected).max() < metres
        assert np.abs(own.map_from_camera[2] - real.map_from_camera[2]).max() < metres
