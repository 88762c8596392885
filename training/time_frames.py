"""Time the mapper on the same frames, in a map of 500 objects and in one of 5,000.

    scene-llm map recordings/kitchen -o kitchen.scene
    python -m training.time_frames kitchen.scene recordings/kitchen

The maps are copies of the scene. The median is a plain frame; the mean includes the keyframes.
"""

import json
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from scene_llm_ros.api import Frame, Mapper, Snapshot, load_scene, open_recording
from scene_llm_ros.bench.figures import milliseconds, peak_memory_gb
from scene_llm_ros.bench.tiling import tiled
from training.commands import run
from training.scoring.mapping import posed

COUNTS = (500, 5000)
FRAMES = 60

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def measure(mapper: Mapper, scene: Snapshot, frames: list[Frame]) -> dict[str, float]:
    def step(frame: Frame) -> None:
        mapper.update(frame)
        mapper.snapshot()

    mapper.reset(scene)
    keyframes = mapper.keyframes
    times_ms = [milliseconds(step, frame) for frame in frames]
    return {
        "objects": len(scene.objects),
        "keyframes": mapper.keyframes - keyframes,
        "median_frame_ms": round(float(np.median(times_ms)), 1),
        "mean_frame_ms": round(float(np.mean(times_ms)), 1),
        "peak_gb": peak_memory_gb(),
    }


@app.command(help=__doc__)
def main(
    scene: Annotated[Path, typer.Argument(help="A scene file.")],
    recording: Annotated[Path, typer.Argument(help="The recording that it was mapped from.")],
) -> None:
    mapped, frames = load_scene(scene), posed(open_recording(recording), FRAMES)
    mapper = Mapper()
    print(json.dumps([measure(mapper, tiled(mapped, n), frames) for n in COUNTS], indent=1))


if __name__ == "__main__":
    run(app, "time_frames")
