"""Drawing the map on Matplotlib axes: voxels, boxes and labels."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from scipy.spatial.transform import Rotation

from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.palette import HIGHLIGHT, color_of
from scene_llm_ros.view.placing import Placer
from scene_llm_ros.view.shapes import box_edges, gather_points

BACKGROUND = "#282a30"
DPI = 100
MAX_POINTS = 250_000
MAX_LABELS = 150
SIDE_TILT = np.radians(52)  # from straight down
WALL_CUT_M = 0.9  # walls are cut off at this height, as in a doll's house


def side_view(snapshot: Snapshot) -> np.ndarray:
    """A rotation into a view that faces roughly as the camera last did, with z towards the eye."""
    yaw = snapshot.viewpoint[3] + 0.3 if snapshot.viewpoint else np.pi / 3
    return Rotation.from_euler("zx", [np.pi / 2 - yaw, -SIDE_TILT]).as_matrix()


def draw_map(
    axes: Axes, snapshot: Snapshot, view_from_map: np.ndarray, lit: list[int], others: bool = True
) -> None:
    """The objects `lit` are highlighted. Without `others`, only they get a box and a label."""
    axes.set(aspect="equal", facecolor=BACKGROUND)
    axes.tick_params(colors="grey")
    shown = [entry for entry in snapshot.objects if entry.state == PRESENT or entry.id in lit]
    shown += [part for part in snapshot.parts if part.id in lit]
    ranked = sorted(shown, key=lambda e: (e.id not in lit, -e.score * e.box.radius**0.5))
    ranked = [entry for entry in ranked if others or entry.id in lit]
    outlines = [box_edges(entry.oriented_box) @ view_from_map[:2].T for entry in ranked]
    for entry, edges in zip(ranked, outlines, strict=True):
        color, width = (HIGHLIGHT, 2.2) if entry.id in lit else (color_of(entry.id), 0.6)
        alpha = 0.35 if lit and entry.id not in lit else 0.9
        axes.add_collection(
            LineCollection(list(edges), colors=[color], linewidths=width, alpha=alpha)
        )
    _draw_voxels(axes, snapshot, view_from_map, lit)
    placer = Placer()
    for entry, edges in list(zip(ranked, outlines, strict=True))[:MAX_LABELS]:
        _label(axes, entry, edges, entry.id in lit, placer)


def _draw_voxels(axes: Axes, snapshot: Snapshot, view_from_map: np.ndarray, lit: list[int]) -> None:
    points, colors, ids = gather_points(
        (e for e in snapshot.entries.values() if e.state == PRESENT), MAX_POINTS
    )
    structure = np.isin(ids, [entry.id for entry in snapshot.landmarks])
    shades = colors / 255 * np.where(structure, 0.6, 1.0)[:, None]
    answered = np.isin(ids, lit)
    shades[answered] = 0.35 * shades[answered] + 0.65 * np.array(HIGHLIGHT)
    viewed = points @ view_from_map.T
    order = np.lexsort((viewed[:, 2], answered))  # far to near, and then the answer over all
    lowest_m = points[structure, 2].min(initial=np.inf)
    order = order[(~structure | (points[:, 2] < lowest_m + WALL_CUT_M))[order]]
    squares = axes.scatter(
        viewed[order, 0], viewed[order, 1], c=shades[order], marker="s", linewidths=0
    )
    axes.autoscale_view()
    axes.apply_aspect()
    points_per_m = np.ptp(axes.transData.transform([(0, 0), (1, 0)])[:, 0]) * 72 / DPI
    sizes_m = {key: entry.voxels.size_m for key, entry in snapshot.entries.items() if entry.voxels}
    squares.set_sizes(
        [(1.2 * sizes_m[key] * points_per_m + 0.8) ** 2 for key in ids[order].tolist()]
    )


def _label(axes: Axes, entry: SceneObject, edges: np.ndarray, lit: bool, placer: Placer) -> None:
    """Write an object's name above it, if more important names have left room nearby."""
    anchor = edges[..., 0].mean(), edges[..., 1].max()
    text = axes.text(
        *anchor,
        f"{entry.id} {entry.label}"[:40],
        color="black" if lit else color_of(entry.id),
        fontsize=11 if lit else 7.5,
        ha="center",
        va="center",
        parse_math=False,
        zorder=5 if lit else 4,
        bbox={"facecolor": HIGHLIGHT if lit else BACKGROUND, "alpha": 0.85, "pad": 1, "lw": 0},
    )
    size = np.array(text.get_window_extent().size) + 2 * DPI / 72
    above = axes.transData.transform(anchor) + np.array([0, size[1] / 2])
    if (centre := placer.place(above, size, 3 if lit else 1)) is None:
        text.remove()
    else:
        text.set_position(tuple(axes.transData.inverted().transform(centre)))
