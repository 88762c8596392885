"""A simulated walk, written as a TUM RGB-D folder with its ground truth beside it."""

import hashlib
import json
import logging
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.files import new_folder
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sim.changes import Visit, next_visit
from scene_llm_ros.sim.download import CREDIT
from scene_llm_ros.sim.drift import with_drift
from scene_llm_ros.sim.flat import Flat
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.render import Renderer
from scene_llm_ros.sim.truth import object_rows, question_rows
from scene_llm_ros.sim.walk import walk

CAMERA = Camera(640, 480, 380.0, 380.0, 319.5, 239.5)  # 80 degrees across
PERIOD_NS = 400_000_000
VISIT_NS = 3600 * 10**9  # from the start of one visit to that of the next

log = logging.getLogger(__name__)


def simulate(flat: Flat, noise: bool, visit: int = 0) -> Iterator[tuple[Frame, np.ndarray]]:
    """Each frame of the walk, with the item ID of each of its pixels."""
    renderer, random, poses = (
        Renderer(flat, CAMERA),
        np.random.default_rng(abs(flat.seed)),
        walk(flat),
    )
    log.info("Rendering %d frames of a flat with %d objects", len(poses), len(flat.items))
    for index, pose in enumerate(poses, 1):
        rgb, depth_m, ids = renderer.render(pose)
        if noise:
            rgb, depth_m = with_noise(rgb, depth_m, random)
        yield Frame(visit * VISIT_NS + index * PERIOD_NS, rgb, depth_m, CAMERA, pose), ids


def write_walk(
    flat: Flat, folder: Path, noise: bool = True, visit: int = 0, drift_m: float = 0.0
) -> None:
    """A later `visit` finds the flat changed. Drift is corrected at the end of the walk."""
    state = Visit(flat)
    for number in range(1, visit + 1):
        state = next_visit(state.flat, number)
    flat = state.flat
    with new_folder(folder) as draft:
        (draft / "instances").mkdir()

        def frames() -> Iterator[Frame]:
            for index, (frame, ids) in enumerate(simulate(flat, noise, visit)):
                cv2.imencode(".png", ids)[1].tofile(draft / f"instances/{index:06d}.png")
                yield frame

        write_tum(with_drift(frames(), len(walk(flat)), drift_m) if drift_m else frames(), draft)
        if visit:
            changes = {name: getattr(state, name) for name in ("removed", "moved", "added")}
            (draft / "changes.json").write_text(json.dumps(changes))
        (draft / "objects.json").write_text(json.dumps({"objects": object_rows(flat)}, indent=1))
        if questions := question_rows(flat):
            (draft / "questions.jsonl").write_text(
                "".join(f"{json.dumps(row)}\n" for row in questions)
            )
        (draft / "CREDITS.txt").write_text(f"{CREDIT}\nobjects.json names each model's creator.\n")


def demo_recording(seed: int) -> Path:
    """The cached walk through one living room. Any change to the simulator renders it again."""
    sources = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    version = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]
    folder = cache_folder() / f"demo-{seed}-{version}"
    if not folder.exists():
        write_walk(make_flat(seed), folder)
    return folder
