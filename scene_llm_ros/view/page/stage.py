"""The 3D half of the page: the cloud, the boxes and their labels, and what is lit."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.captions import caption_of, placed_captions
from scene_llm_ros.view.palette import HIGHLIGHT, color_of
from scene_llm_ros.view.shapes import box_edges, gather_points

MAX_POINTS, MAX_LABELS = 400_000, 300
LIT_RIM_M, GILDED = 0.008, 0.7  # so that a mask covers its object in the cloud
DIMMED = 0.55  # of its colour, is what the rest keeps beside an answer
ARROW = np.array([[(0, 0), (0.4, 0)], [(0.4, 0), (0.28, 0.08)], [(0.4, 0), (0.28, -0.08)]])


class Framing:
    """Where the view starts from, which is settled by the first objects that there are."""

    def __init__(self, server: Any) -> None:
        self._camera, self._is_settled = server.initial_camera, False
        self.origin = np.zeros(3)
        """What is drawn is relative to it, since a browser has only single precision."""

    def take_in(self, entries: Sequence[SceneObject]) -> None:
        centres = np.array([entry.box.center for entry in entries if entry.has_geometry])
        if self._is_settled or not len(centres):
            return
        self.origin, self._is_settled = (centres.min(axis=0) + centres.max(axis=0)) / 2, True
        span_m = max(float(np.ptp(centres, axis=0).max()), 1.5)
        self._camera.position = span_m * np.array([-0.3, -0.5, 0.85])
        self._camera.look_at = np.zeros(3)


class Stage:
    """Nodes are named by IDs alone, since viser takes a name for a path."""

    def __init__(self, scene: Any, framing: Framing) -> None:
        self._scene, self._framing = scene, framing
        self._nodes: dict[str, tuple[object, Any]] = {}

    def draw(
        self,
        snapshot: Snapshot,
        lit: Sequence[SceneObject],
        poses: Sequence[Sequence[float]],
        with_labels: bool,
    ) -> None:
        """Only what has changed is sent, so nothing flickers."""
        solid = [entry for entry in snapshot.present if entry.has_geometry]
        lit = [entry for entry in lit if entry.has_geometry]
        self._framing.take_in(solid or lit)
        wanted: dict[str, tuple[object, Any]] = {}
        if solid:
            state = snapshot.scene_id, snapshot.revision, bool(lit)
            backdrop = [*solid, *(e for e in snapshot.landmarks if e.label != "ceiling")]
            for size_m, own in _by_voxel_size(backdrop).items():
                make = partial(self._cloud, own, size_m, DIMMED if lit else 1.0, 0.0)
                wanted[f"/cloud/{round(1000 * size_m)}"] = state, make
            wanted["/boxes"] = state, lambda name: self._boxes(name, solid, False)
        for size_m, own in _by_voxel_size(lit).items():
            make = partial(self._cloud, own, size_m + LIT_RIM_M, 1.0 - GILDED, GILDED)
            wanted[f"/answer/masks/{round(1000 * size_m)}"] = own, make
        if lit:
            wanted["/answer/boxes"] = lit, lambda name: self._boxes(name, lit, True)
        if lit and poses:
            wanted["/answer/approach"] = poses, lambda name: self._arrows(name, poses)
        largest = sorted(solid, key=lambda entry: -entry.box.radius)[:MAX_LABELS]
        captions = placed_captions(largest) if with_labels and not lit else {}
        captions |= {entry.id: caption_of(entry, lit=True) for entry in lit}
        for key, caption in captions.items():
            wanted[f"/labels/{key}"] = caption, lambda name, own=caption: self._label(name, own)
        for name in self._nodes.keys() - wanted.keys():
            self._nodes.pop(name)[1].remove()
        for name, (content, make) in wanted.items():
            if name not in self._nodes or self._nodes[name][0] != content:
                self._nodes[name] = content, make(name)

    def _cloud(
        self, entries: Sequence[SceneObject], size_m: float, own: float, gold: float, name: str
    ) -> Any:
        """`own` and `gold` are the shares of each in a point's colour."""
        points, colors, _ = gather_points(entries, MAX_POINTS)
        return self._scene.add_point_cloud(
            name,
            points - self._framing.origin,
            (own * colors + gold * 255 * np.array(HIGHLIGHT)).astype(np.uint8),
            point_size=size_m,
            point_shading="flat",
            precision="float32",
        )

    def _boxes(self, name: str, entries: Sequence[SceneObject], lit: bool) -> Any:
        edges = np.concatenate([box_edges(entry.oriented_box) for entry in entries])
        colors = np.repeat([HIGHLIGHT if lit else color_of(entry.id) for entry in entries], 24, 0)
        return self._lines(name, edges, colors.reshape(edges.shape), 3.0 if lit else 1.0)

    def _arrows(self, name: str, poses: Sequence[Sequence[float]]) -> Any:
        flat = ARROW @ (1, 1j)
        turned = [(flat * np.exp(1j * yaw) + x + 1j * y, z) for x, y, z, yaw in poses]
        ends = [np.dstack([own.real, own.imag, np.full(own.shape, z + 0.05)]) for own, z in turned]
        return self._lines(name, np.concatenate(ends), np.array(HIGHLIGHT), 3.0)

    def _lines(self, name: str, ends: np.ndarray, colors: np.ndarray, pixels: float) -> Any:
        rgb = (255 * colors).astype(np.uint8)
        return self._scene.add_line_segments(
            name, ends - self._framing.origin, rgb, thickness=pixels, thickness_units="screen"
        )

    def _label(self, name: str, caption: Any) -> Any:
        position = np.subtract(caption.position, self._framing.origin)
        return self._scene.add_label(
            name, caption.text, position=position, anchor="center-center", font_screen_scale=0.8
        )


def _by_voxel_size(entries: Sequence[SceneObject]) -> dict[float, list[SceneObject]]:
    groups: dict[float, list[SceneObject]] = {}
    for entry in entries:
        if entry.voxels is not None:
            groups.setdefault(entry.voxels.size_m, []).append(entry)
    return groups
