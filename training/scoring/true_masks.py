"""Maps of simulated flats from their true masks, which cost no inference.

Every thing of a kind is given the very same look, in every flat. That is the worst that an encoder
could do to telling rooms apart. Finding the right room is easier than it would be, as no object is
missed or in pieces.
"""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.mapping.rgbd.landmarks import Landmarks
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.memory.depth_views import DepthView
from scene_llm_ros.memory.objects import SceneObject, View
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sim.flat import Flat

LEAST_PIXELS = 20
LOOK_SIZE = 256


def maps_so_far(flat: Flat, frames: Iterable[tuple[Frame, np.ndarray]]) -> Iterator[Snapshot]:
    """After each frame. Floors, walls and the ground are found as the mapper finds them."""
    start, labels = Snapshot(next_id=flat.items[-1].id + 1), {i.id: i.label for i in flat.items}
    memory, views = SceneMemory(start), list[DepthView]()
    landmarks, occupancy = Landmarks(memory), OccupancyMapper(start.ground)
    for frame, ids in frames:
        landmarks.update(frame)
        occupancy.note_frame(frame, landmarks.floor_height_m, 0)
        views.append(DepthView.of(frame))
        for key, label in labels.items():
            if (mask := (ids == key) & frame.valid).sum() >= LEAST_PIXELS:
                voxels = Voxels.from_points(frame.points[mask], frame.under_white_light(mask))
                if key in memory and (before := memory[key].voxels):
                    voxels = before.union(voxels)
                memory.put(_thing(key, label, voxels))
        yield replace(memory.snapshot(), ground=occupancy.ground, depth_views=tuple(views))


def _thing(key: int, label: str, voxels: Voxels) -> SceneObject:
    look = np.random.default_rng(zlib.crc32(label.encode())).standard_normal(LOOK_SIZE, np.float32)
    look /= np.linalg.norm(look)
    box, views = Box.around(voxels.points, voxels.size_m), (View(0, 1.0, b""),)
    return SceneObject(key, label, box, voxels=voxels, views=views, embedding=look, feature_2d=look)
