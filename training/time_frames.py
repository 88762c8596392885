"""Time the mapper on the same frames, in a map of 500 objects and in one of 5,000.

    scene-llm map recordings/kitchen -o kitchen.scene
    python -m training.time_frames kitchen.scene recordings/kitchen

The maps are copies of the scene. The median is a plain frame; the mean includes the keyframes.
"""

import argparse
import json
import resource
import sys
import time
from pathlib import Path

import numpy as np

from scene_llm_ros.api import Frame, Mapper, SceneLlmError, Snapshot, load_scene, open_recording
from scene_llm_ros.bench.tiling import tiled
from training.scoring.mapping import posed

COUNTS = (500, 5000)
FRAMES = 60


def measure(mapper: Mapper, scene: Snapshot, frames: list[Frame]) -> dict[str, float]:
    mapper.reset(scene)
    times_ms, keyframes = [], mapper.keyframes
    for frame in frames:
        started = time.perf_counter()
        mapper.update(frame)
        mapper.snapshot()
        times_ms.append(1000 * (time.perf_counter() - started))
    return {
        "objects": len(scene.objects),
        "keyframes": mapper.keyframes - keyframes,
        "median_frame_ms": round(float(np.median(times_ms)), 1),
        "mean_frame_ms": round(float(np.mean(times_ms)), 1),
        "peak_gb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scene", type=Path, help="a scene file")
    parser.add_argument("recording", type=Path, help="the recording that it was mapped from")
    arguments = parser.parse_args()
    try:
        scene, frames = (
            load_scene(arguments.scene),
            posed(open_recording(arguments.recording), FRAMES),
        )
        mapper = Mapper()
        print(json.dumps([measure(mapper, tiled(scene, n), frames) for n in COUNTS], indent=1))
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
