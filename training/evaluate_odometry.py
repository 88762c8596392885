"""Score our own poses on recordings whose true poses are withheld.

    python -m training.evaluate_odometry scenes/kitchen scenes/lounge scenes/cabinet
    python -m training.evaluate_odometry scenes/kitchen --spoil blurred --spoil crowded --seed 1
    python -m training.evaluate_odometry scenes/kitchen --recall live --recall true --cache networks

`live` is the pose that each frame got as it came. `recording` is its pose once all were seen, as
`scene-llm map` uses it. Errors are root mean squares after one rigid alignment. `--recall` maps
with either or with the `true` poses, and needs the folder's `objects.json`. `--open3d` adds that
library's odometry and pose graph, which find no up.
"""

import json
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer
from scipy.spatial.transform import Rotation
from threadpoolctl import threadpool_limits

from scene_llm_ros.api import Frame, Mapper, SettingsError, load_scene, open_recording
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.odometry.hindsight import trajectory_of
from scene_llm_ros.odometry.odometry import Odometry
from scene_llm_ros.odometry.view import View
from scene_llm_ros.tracking.fusion import with_voxels
from training.commands import run
from training.data.handheld import SPOILERS
from training.scoring.mapping import mapped, posed
from training.scoring.network_cache import remembering
from training.scoring.open3d_odometry import open3d_trajectory
from training.scoring.scenes import map_scores

WAYS = ("live", "recording", "true")

Pairs = Sequence[tuple[Frame, Frame]]
"""Each frame that got a pose: with that, and with its true one."""

app = typer.Typer(add_completion=False)


def alignment(pairs: Pairs) -> np.ndarray:
    """The rigid `true_from_own` that brings the camera's positions nearest to the true ones."""
    own, true = (
        np.array([f.map_from_camera[:3, 3] for f in side]) for side in zip(*pairs, strict=True)
    )
    pose = np.eye(4)
    turn = Rotation.align_vectors(true - true.mean(axis=0), own - own.mean(axis=0))[0]
    pose[:3, :3], pose[:3, 3] = turn.as_matrix(), true.mean(axis=0) - turn.apply(own.mean(axis=0))
    return pose


def trajectory_scores(pairs: Pairs, frames: int) -> dict[str, float]:
    if len(pairs) < 3:
        return {"posed": len(pairs) / frames}
    own, true = (np.array([f.map_from_camera for f in side]) for side in zip(*pairs, strict=True))
    errors_m = np.linalg.norm((alignment(pairs) @ own - true)[:, :3, 3], axis=1)
    tilts = np.arccos(np.clip((own[:, 2, :3] * true[:, 2, :3]).sum(axis=1), -1, 1))
    return {
        "posed": len(pairs) / frames,
        "error_m": float(np.sqrt(np.mean(errors_m**2))),
        "worst_m": float(errors_m.max()),
        "tilt_deg": float(np.degrees(np.median(tilts))),
        "height_m": float(np.median((own - true)[:, 2, 3])),
    }


def live(frames: Sequence[Frame]) -> tuple[Pairs, list[float]]:
    """Also returns each frame's CPU time."""
    odometry, pairs, times_s = Odometry(), [], []
    for frame in frames:
        started = time.process_time()
        own = odometry.track(frame.stamp_ns, frame.rgb, frame.depth_m, frame.camera)
        times_s.append(time.process_time() - started)
        pairs += [(own, frame)] if own else []
    return pairs, times_s


def in_hindsight(frames: Sequence[Frame]) -> Pairs:
    poses = zip(trajectory_of(map(View, frames)), frames, strict=True)
    return [(replace(frame, map_from_camera=own), frame) for own, frame in poses if own is not None]


def open3d_scores(frames: Sequence[Frame]) -> dict[str, float]:
    started = time.process_time()
    poses = zip(open3d_trajectory(frames), frames, strict=True)
    mean_ms = 1e3 * (time.process_time() - started) / len(frames)
    scores = trajectory_scores([(replace(f, map_from_camera=p), f) for p, f in poses], len(frames))
    return {key: round(scores[key], 3) for key in ("error_m", "worst_m")} | {
        "mean_ms": round(mean_ms)
    }


def recall(mapper: Mapper, pairs: Pairs, folder: Path) -> float:
    pose, found = alignment(pairs), mapped(mapper, (own for own, _ in pairs)).present
    moved = [
        with_voxels(own, replace(own.voxels, points=transformed(pose, own.voxels.points)))
        for own in found
        if own.voxels
    ]
    return map_scores(moved, load_scene(folder / "objects.json").objects)["recall"]


@app.command(help=__doc__)
def main(
    folders: list[Path],
    spoil: Annotated[list[str] | None, typer.Option(help=", ".join(SPOILERS))] = None,
    seed: int = 0,
    with_recall: Annotated[list[str] | None, typer.Option("--recall", help=", ".join(WAYS))] = None,
    with_open3d: Annotated[bool, typer.Option("--open3d")] = False,
    cache: Annotated[Path | None, typer.Option(help="Keeps the networks' outputs.")] = None,
) -> None:
    if unknown := set(spoil or ()) - set(SPOILERS):
        raise SettingsError(f"--spoil is {min(unknown)!r}; choose from {', '.join(SPOILERS)}.")
    if unknown := set(with_recall or ()) - set(WAYS):
        raise SettingsError(f"--recall is {min(unknown)!r}; choose from {', '.join(WAYS)}.")
    with remembering(cache) if cache else nullcontext():
        mapper = Mapper() if with_recall else None
    cv2.setNumThreads(1)
    for folder in folders:
        clean = posed(open_recording(folder))
        for name in spoil or ["clean"]:
            frames = list(SPOILERS[name](clean, np.random.default_rng(seed)))
            with threadpool_limits(1):
                (as_come, times_s), after = live(frames), in_hindsight(frames)
            ways = {"live": as_come, "recording": after}
            rows = {way: trajectory_scores(pairs, len(frames)) for way, pairs in ways.items()}
            rows["live"] |= {
                "mean_ms": 1e3 * float(np.mean(times_s)),
                "worst_ms": 1e3 * max(times_s),
            }
            if with_open3d:
                print(folder.name, name, "open3d", json.dumps(open3d_scores(frames)), flush=True)
            for way, pairs in (ways | {"true": [(f, f) for f in frames]}).items():
                row = rows.get(way, {})
                if mapper and way in (with_recall or ()):
                    row["recall"] = recall(mapper, pairs, folder)
                if row:
                    figures = {key: round(value, 3) for key, value in row.items()}
                    print(folder.name, name, way, json.dumps(figures), flush=True)


if __name__ == "__main__":
    run(app, "evaluate_odometry")
