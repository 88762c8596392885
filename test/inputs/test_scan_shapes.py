from dataclasses import replace

import numpy as np
import pytest
import trimesh

from scene_llm_ros.api import InputError, open_recording
from scene_llm_ros.inputs.scans.cells import members_of
from scene_llm_ros.inputs.scans.shapes import find_shapes
from scene_llm_ros.inputs.scans.surface import Surface

GREY, WOOD, BLUE, RED = (170, 170, 170), (170, 120, 60), (40, 60, 170), (190, 30, 30)
SPACING_M = 0.012
# Name, lowest corner, highest corner and colour. A flat box is one face.
ROOM = [
    ("building", (0, 0, 0), (4.2, 3, 0), GREY),
    ("building", (0, 3, 0), (4.2, 3, 2.3), GREY),
    ("table", (0.5, 0.5, 0.75), (1.9, 1.4, 0.75), WOOD),
    ("table", (1.1, 0.85, 0), (1.3, 1.05, 0.74), WOOD),
    ("carton", (0.7, 0.7, 0.75), (0.85, 0.85, 0.97), WOOD),
    ("magazine", (1.45, 0.8, 0.752), (1.7, 1.1, 0.752), BLUE),
    ("sofa", (2.4, 2.1, 0), (3.9, 2.7, 0.42), RED),
    ("sofa", (2.4, 2.7, 0), (3.9, 2.9, 0.85), RED),
    ("poster", (0.8, 2.998, 1.2), (1.4, 2.998, 1.9), BLUE),
]


def scanned(seed, noise_m=0.003):
    """The room at any yaw, and each point's name. What another box covers is left out."""
    random, points, colors, names = np.random.default_rng(seed), [], [], []
    for name, low, high, color in ROOM:
        box = trimesh.creation.box(bounds=(low, np.add(high, 1e-5)))
        area_m2 = box.area / (2 if np.equal(low, high).any() else 1)
        own = trimesh.sample.sample_surface(box, int(area_m2 / SPACING_M**2), seed=seed)[0]
        for other, start, end, _ in ROOM:
            if other != name and name in ("building", "table") and other != "building":
                own = own[~((own > np.subtract(start, 0.004)) & (own < np.add(end, 0.004))).all(1)]
        points.append(own)
        colors += [color] * len(own)
        names += [name] * len(own)
    turn = trimesh.transformations.rotation_matrix(random.uniform(0, 6.28), (0, 0, 1))[:3, :3]
    points = np.concatenate(points) @ turn.T + random.normal(0, noise_m, (len(names), 3))
    points, colors = points.astype("f4"), np.array(colors, "u1")
    return Surface(points, colors, SPACING_M, 4.2), np.array(names)


def found(surface, names):
    """The name that each proposal matches with an IoU of over a half, or else ''."""
    masks = {name: names == name for name in np.unique(names)}
    matches = []
    for own in members_of(find_shapes(surface) - 1):
        ious = {n: m[own].sum() / (m.sum() + len(own) - m[own].sum()) for n, m in masks.items()}
        matches.append(max(ious, key=ious.get) if max(ious.values()) > 0.5 else "")
    return sorted(matches)


@pytest.mark.parametrize(("seed", "noise_m"), [(0, 0.001), (1, 0.004), (2, 0.008)])
def test_each_thing_is_one_proposal_and_the_building_is_none(seed, noise_m):
    assert found(*scanned(seed, noise_m)) == ["carton", "magazine", "poster", "sofa", "table"]


def test_without_colours_the_solid_things_are_still_proposed():
    surface, names = scanned(3)
    assert found(replace(surface, colors=None), names) == ["carton", "sofa", "table"]


def test_a_thing_on_a_table_upstairs_is_found_too():
    surface, names = scanned(4)
    both = replace(
        surface,
        points=np.vstack([surface.points, surface.points + np.float32((0, 0, 2.8))]),
        colors=np.vstack([surface.colors] * 2),
    )
    matches = found(both, np.concatenate([names, np.char.add(names, " upstairs")]))
    assert {"carton", "carton upstairs", "sofa upstairs"} <= set(matches) and "" not in matches


def test_some_view_shows_the_carton_whole_under_one_number(tmp_path):
    surface, names = scanned(5)
    trimesh.PointCloud(surface.points, surface.colors).export(tmp_path / "room.ply")
    carton = surface.points[names == "carton"]
    low, high = np.add(carton.min(axis=0), (0, 0, 0.05)), carton.max(axis=0)
    for frame in (own.reduced(5.0) for own in open_recording(tmp_path / "room.ply")):
        pixels = frame.valid & ((frame.points > low) & (frame.points < high)).all(axis=-1)
        if pixels.sum() > 300 and not (pixels[[0, -1]].any() or pixels[:, [0, -1]].any()):
            break
    else:
        pytest.fail("No view is aimed at it.")
    shape = frame.shapes == np.bincount(frame.shapes[pixels]).argmax()
    assert (shape & pixels).sum() / (shape | pixels).sum() > 0.6
    with pytest.raises(InputError, match="shapes"):
        replace(frame, shapes=frame.shapes[1:])


@pytest.mark.parametrize("sides_m", [(2, 2, 0), (2, 0, 2), (2, 0, 0)])
def test_a_bare_plane_or_line_is_one_shape_at_most(sides_m):
    points = (np.random.default_rng(0).random((1500, 3)) * sides_m).astype("f4")
    assert find_shapes(Surface(points, None, 0.05, float(max(sides_m)))).max() <= 1
