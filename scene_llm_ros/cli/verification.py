"""`scene-llm prepare --verify`: each network against plain FP32 on the CPU, and its speed."""

import json
import math
import os
import platform
import statistics
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib import metadata
from itertools import islice
from pathlib import Path

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import replacing
from scene_llm_ros.runtime.choice import choose_backend
from scene_llm_ros.runtime.gpu import find_gpu
from scene_llm_ros.runtime.graph import Graph, Inputs, LoadedNetwork, Network
from scene_llm_ros.runtime.onnx_backend import INT8, unoptimised
from scene_llm_ros.runtime.parity import INT8_TOLERANCE, TOLERANCE, Reference, sample_pictures
from scene_llm_ros.runtime.torch_extra import has_torch_extra
from scene_llm_ros.sim.demo_input import open_input

FRAMES = 4  # of a recording, evenly spaced
MOST_RUNS, ENOUGH_S = 30, 2.0  # timing stops at whichever comes first


@dataclass(frozen=True)
class Verdict:
    network: str
    model: str
    runs_on: str
    relative_error: float | None
    """None if an output is not finite."""
    agrees: bool
    batch: int
    median_ms: float
    """For that batch, from arrays to arrays, so with the copies to and from a GPU."""


def pictures_of(recording: str | None) -> list[np.ndarray]:
    if recording is None:
        return sample_pictures()
    frames = open_input(recording)
    step = max(1, len(frames) // FRAMES)
    return [frame.rgb for frame in islice(frames, 0, FRAMES * step, step)]


def verdict_on(graph: Graph, network: LoadedNetwork, pictures: Sequence[np.ndarray]) -> Verdict:
    samples = graph.sample_inputs(pictures)
    error = Reference(unoptimised(graph), samples).error_of(network)
    usual = graph.free_axes.get(0, (1, 1))[0]
    timed = min(samples, key=lambda inputs: abs(len(inputs[-1]) - usual))
    return Verdict(
        graph.name,
        graph.model.identity,
        network.runs_on,
        error if math.isfinite(error) else None,
        error <= (INT8_TOLERANCE if network.runs_on == INT8 else TOLERANCE),
        len(timed[-1]),
        round(1000 * _median_s(network, timed), 2),
    )


def _median_s(network: Network, inputs: Inputs) -> float:
    times_s: list[float] = []
    while len(times_s) < MOST_RUNS and sum(times_s) < ENOUGH_S:
        started = time.perf_counter()
        network(*inputs)
        times_s.append(time.perf_counter() - started)
    return statistics.median(times_s)


def check_report_path(path: Path) -> None:
    """Before the builds, which take minutes."""
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"Cannot write the report to {path}. Give a file in a writable folder.")


def write_report(path: Path, verdicts: Sequence[Verdict], backend: str, pictures: str) -> None:
    choice = choose_backend(backend)
    libraries = ("scene_llm_ros", "onnxruntime", *["torch"] * has_torch_extra())
    report = {
        "backend": choice.backend,
        "library": choice.library,
        "gpu": "" if choice.backend == "cpu" else find_gpu().name,
        "machine": platform.machine(),
        "versions": {name: metadata.version(name) for name in libraries},
        "pictures": pictures,
        "tolerance": TOLERANCE,
        "int8_tolerance": INT8_TOLERANCE,
        "networks": [asdict(verdict) for verdict in verdicts],
    }
    try:
        with replacing(path) as draft:
            draft.write_text(json.dumps(report, indent=2) + "\n")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def verdict_table(verdicts: Sequence[Verdict]) -> str:
    lines = [f"{'network':20} {'runs on':18} {'error':>10} {'batch':>6} {'ms':>9}"]
    for row in verdicts:
        error = "not finite" if row.relative_error is None else f"{row.relative_error:.3%}"
        line = f"{row.network:20} {row.runs_on:18} {error:>10} {row.batch:6} {row.median_ms:9.2f}"
        lines.append(line if row.agrees else f"{line}  DISAGREES")
    return "\n".join(lines)
