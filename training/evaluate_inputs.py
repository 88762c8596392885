"""How much is lost when the same room comes in another form, or from a worse robot.

    python -m training.evaluate_inputs forms recordings/kitchen
    python -m training.evaluate_inputs scan recordings/lounge
    python -m training.evaluate_inputs shapes recordings/lounge
    python -m training.evaluate_inputs robot --seeds 100 101

The rules are in docs/reference/benchmarks.md.
"""

import argparse
import json
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import trimesh
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.api import (
    CameraSettings,
    Frame,
    Mapper,
    Reasoner,
    Recording,
    load_scene,
    open_recording,
)
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.inputs.scans.cells import members_of
from scene_llm_ros.inputs.scans.files import read_scan
from scene_llm_ros.inputs.scans.shapes import find_shapes
from scene_llm_ros.inputs.scans.surface import Surface, surface_points
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.memory.objects import UNNAMED, SceneObject
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.truth import object_rows
from training.data.forms.drivers import DRIVERS, records
from training.data.forms.layouts import LAYOUTS, fuse
from training.data.forms.messages import Messages
from training.data.forms.robot import VOLUMES, is_of_arm, robot_records
from training.scoring.mapping import mapped, posed
from training.scoring.network_cache import remembering
from training.scoring.perception import Metrics, mark_answers, mark_map
from training.scoring.scenes import map_scores, match_ious
from training.scoring.truth import read_truth

CONTROL = "grain"  # no other form: each colour moves by one level at most
SCANS = ("points", "mesh", "colourless")

Rows = Iterator[dict[str, Any]]


def forms(mapper: Mapper, options: argparse.Namespace, scratch: Path) -> Rows:
    frames = posed(open_recording(options.recording), options.frames)
    original = mapped(mapper, frames).present
    truth = load_scene(options.recording / "objects.json").objects
    ious = match_ious(truth, original)
    pairs = zip(*linear_sum_assignment(ious, maximize=True), strict=True)
    listed = [truth[row] for row, column in pairs if ious[row, column]]
    for name in options.only or [CONTROL, *DRIVERS, *LAYOUTS]:
        with TemporaryDirectory(dir=scratch) as folder:
            found = mapped(mapper, _in_form(name, frames, Path(folder, name))).present
        row = {"form": name, "objects": len(found), "originals": len(original)}
        row |= {"same": map_scores(found, original)["recall"], "listed": len(listed)}
        row |= {"same_listed": map_scores(found, listed)["recall"]}
        yield row | {"recall": map_scores(found, truth)["recall"]}


def _in_form(name: str, frames: list[Frame], path: Path) -> Recording | list[Frame]:
    if name == CONTROL:
        grain = np.random.default_rng(0).integers(-1, 2, frames[0].rgb.shape)
        return [replace(f, rgb=np.clip(f.rgb + grain, 0, 255).astype(np.uint8)) for f in frames]
    if name in DRIVERS:
        (m := Messages()).write(records(m, DRIVERS[name], frames), path)
    else:
        LAYOUTS[name](frames, path, round((frames[1].stamp_ns - frames[0].stamp_ns) * 30e-9))
    return open_recording(path)


def scan(mapper: Mapper, options: argparse.Namespace, scratch: Path) -> Rows:
    frames, truth = posed(open_recording(options.recording)), read_truth(options.recording)
    reasoner = Reasoner()
    for name in options.only or ("frames", *SCANS):
        path = None if name == "frames" else _fused(frames, name, options.voxel_m, scratch)
        started_s = time.process_time()
        source = frames if path is None else open_recording(path)
        scene = mapped(mapper, source)
        row = {"form": name, "frames": len(source), "cpu_s": round(time.process_time() - started_s)}
        marks: Metrics = defaultdict(list)
        mark_map(marks, scene, truth)
        mark_answers(marks, scene, truth, reasoner)
        yield row | {
            key: float(np.mean(own)) for key, own in marks.items() if own and key[0] != "_"
        }


def shapes(_: Mapper, options: argparse.Namespace, scratch: Path) -> Rows:
    """The recall of a scan's proposals by themselves, with no network run."""
    frames, truth = posed(open_recording(options.recording)), read_truth(options.recording)
    for name in options.only or SCANS:
        read = read_scan(_fused(frames, name, options.voxel_m, scratch))
        surface = Surface.of(*surface_points(read, 1.0))
        boxes = [Box.around(surface.points[own]) for own in members_of(find_shapes(surface) - 1)]
        found = [SceneObject(number, UNNAMED, box) for number, box in enumerate(boxes)]
        recall = map_scores(found, truth.objects)["recall"]
        yield {"form": name, "proposals": len(found), "recall": recall}


def _fused(frames: list[Frame], name: str, voxel_m: float, scratch: Path) -> Path:
    if name not in SCANS:
        raise SystemExit(f"There is no scan {name!r}. Choose from {', '.join(SCANS)}.")
    path = scratch / f"{name}.ply"
    if name == "colourless":
        points = read_scan(_fused(frames, "points", voxel_m, scratch)).points
        trimesh.PointCloud(points).export(path)
    elif not path.exists():
        fuse(frames, path, voxel_m)
    return path


def robot(mapper: Mapper, options: argparse.Namespace, scratch: Path) -> Rows:
    for seed in options.seeds:
        flat, m = make_flat(seed), Messages()
        truth = snapshot_from_rows(object_rows(flat), "").objects
        for name in options.only or ("ideal", "faults", "faults_unfiltered"):
            bag = m.write(robot_records(m, flat, name != "ideal"), scratch / name)
            camera = CameraSettings(ignored_volumes=VOLUMES if name == "faults" else "")
            frames = posed(open_recording(bag, camera=camera))
            shutil.rmtree(bag)
            found = mapped(mapper, frames).present
            arms = sum(is_of_arm(entry, frames, truth) for entry in found)
            row = {"seed": seed, "robot": name, "listed": len(truth), "arms": arms}
            yield row | map_scores(found, truth)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    trials = {trial.__name__: trial for trial in (forms, scan, shapes, robot)}
    parser.add_argument("trial", choices=trials)
    parser.add_argument("recording", type=Path, nargs="?", help="with an objects.json in it")
    parser.add_argument("--only", nargs="+", help="some of the trial's rows")
    parser.add_argument("--frames", type=int, default=40)
    parser.add_argument("--voxel-m", type=float, default=0.01)
    parser.add_argument("--seeds", type=int, nargs="+", default=[100])
    parser.add_argument("--cache", type=Path, help="keeps the networks' outputs")
    options = parser.parse_args()
    if options.trial != "robot" and options.recording is None:
        parser.error(f"{options.trial} needs a recording")
    with remembering(options.cache.expanduser() / "networks") if options.cache else nullcontext():
        mapper = Mapper()
    with TemporaryDirectory() as scratch:
        for row in trials[options.trial](mapper, options, Path(scratch)):
            print(json.dumps(row), flush=True)


if __name__ == "__main__":
    main()
