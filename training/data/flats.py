"""One-room flats under varied light, filmed by an imperfect camera, with their truth."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from scene_llm_ros.files import new_folder
from scene_llm_ros.geometry.voxels import cell_keys
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sim.changes import next_visit
from scene_llm_ros.sim.flat import Flat
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import CAMERA, PERIOD_NS, VISIT_NS
from scene_llm_ros.sim.render import Renderer
from scene_llm_ros.sim.truth import object_rows, question_rows
from scene_llm_ros.sim.walk import walk
from training.data.furniture import furniture
from training.data.tabletops import crowded_table

FIRST_SEEDS = {"fit": 1000, "test": 2000}
KINDS = (0, 2, 3, 1, 0, 2, 3, 1, 4, 3)  # by turns, as numbered in sim/rooms.yaml
# The tint that remains after a camera's white balance and exposure, as RGB gains.
LIGHTS = {
    "neutral": (1.0, 1.0, 1.0),
    "yellow": (1.08, 0.97, 0.76),
    "blue": (0.8, 0.95, 1.1),
    "dim": (0.55, 0.53, 0.5),
}
POSE_NOISE_M, POSE_NOISE_DEG = 0.006, 0.2
MAX_BLUR_PX = 5
SURFACE_CELL_M = 0.015
SURFACE_STEP_PX = 2
QUESTIONS_OF_A_KIND = 2
MOVES = 3
SPREAD_TABLES = 8  # on tables after this many, the objects lie in a heap


def flat_folder(cache: Path, split: str, number: int, is_table: bool = False) -> Path:
    """It is rendered if the cache lacks it."""
    folder = cache / f"{split}{'table' * is_table}-{number:02d}"
    if not folder.exists():
        if is_table:
            flat, poses = crowded_table(FIRST_SEEDS[split] + number, split, number >= SPREAD_TABLES)
        else:
            poses = walk(flat := _flat(split, number))
        with new_folder(folder) as draft:
            write_tum(_filmed(flat, poses, _light(number)), draft)
            np.savez_compressed(draft / "surface.npz", **_seen_surface(flat, poses))
            (draft / "objects.json").write_text(json.dumps({"objects": object_rows(flat)}))
            rows = question_rows(flat, QUESTIONS_OF_A_KIND)
            (draft / "questions.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in rows))
    return folder


def later_folder(cache: Path, split: str, number: int) -> Path:
    """The same flat an hour later, with changes.json saying what was taken, moved and brought."""
    folder = cache / f"{split}-{number:02d}-later"
    if not folder.exists():
        visit = next_visit(_flat(split, number), moves=MOVES)
        changes = {name: getattr(visit, name) for name in ("removed", "moved", "added")}
        with new_folder(folder) as draft:
            write_tum(_filmed(visit.flat, walk(visit.flat), _light(number), VISIT_NS), draft)
            (draft / "objects.json").write_text(json.dumps({"objects": object_rows(visit.flat)}))
            (draft / "changes.json").write_text(json.dumps(changes))
    return folder


def pose_error(spread_m: float, spread_deg: float, random: np.random.Generator) -> np.ndarray:
    error = np.eye(4)
    error[:3, :3] = Rotation.from_rotvec(random.normal(0, spread_deg, 3), True).as_matrix()
    error[:3, 3] = random.normal(0, spread_m, 3)
    return error


def _flat(split: str, number: int) -> Flat:
    return make_flat(FIRST_SEEDS[split] + number, 1, furniture(split), KINDS[number % len(KINDS)])


def _light(number: int) -> tuple[float, ...]:
    return list(LIGHTS.values())[(number + number // len(LIGHTS)) % len(LIGHTS)]


def _filmed(
    flat: Flat, poses: list[np.ndarray], light: tuple[float, ...], start_ns: int = 0
) -> Iterator[Frame]:
    renderer, random = Renderer(flat, CAMERA), np.random.default_rng(flat.seed + start_ns)
    for index, pose in enumerate(poses, 1):
        rgb, depth_m, _ = renderer.render(pose)
        blurred = cv2.blur(rgb, (int(random.integers(1, MAX_BLUR_PX + 1)), 1))
        rgb, depth_m = with_noise(blurred * np.array(light, "f4"), depth_m, random)
        error = pose_error(POSE_NOISE_M, POSE_NOISE_DEG, random)
        yield Frame(start_ns + index * PERIOD_NS, rgb, depth_m, CAMERA, pose @ error)


def _seen_surface(flat: Flat, poses: list[np.ndarray]) -> dict[str, Any]:
    """Exact points, each with its item's ID, or 0 on the building, and its material's colour."""
    camera = CAMERA.strided(SURFACE_STEP_PX)
    renderer, parts = Renderer(flat, camera), []
    for pose in poses[::2]:
        rgb, depth_m, ids = renderer.render(pose, lit=False)
        frame = Frame(0, rgb, depth_m, camera, pose)
        parts.append([own[frame.valid] for own in (frame.points, ids, rgb)])
    points, ids, colors = map(np.concatenate, zip(*parts, strict=True))
    first = np.unique(cell_keys(np.floor(points / SURFACE_CELL_M)), return_index=True)[1]
    return {"points": points[first].astype("f4"), "ids": ids[first], "colors": colors[first]}
