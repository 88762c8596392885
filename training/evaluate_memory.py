"""Put one recording through a second visit, a loop closure and a wrong map frame.

    python -m training.evaluate_memory recordings/kitchen

Its even frames are the first visit, and its odd frames, backwards, the second. It needs no labels.
The rules are in docs/reference/benchmarks.md.
"""

import argparse
import json
import math
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from scene_llm_ros.api import Frame, Mapper, SceneLlmError, Snapshot, open_recording
from scene_llm_ros.geometry.poses import pose_from, yaw_quaternion
from scene_llm_ros.memory.codec import encode_object
from scene_llm_ros.sim.drift import with_drift
from training.scoring.mapping import posed
from training.scoring.scenes import match_ious

DRIFT_M = 0.5
SMALL_STEPS = 25
WRONG_FRAME = pose_from((2, 0, 0), yaw_quaternion(math.pi / 2))


def mapped(mapper: Mapper, frames: Iterable[Frame], count: int) -> tuple[Snapshot, Snapshot]:
    """The scene after `count` frames, and at the end."""
    mapper.reset()
    for index, frame in enumerate(frames, 1):
        mapper.update(frame)
        if index == count:
            mapper.finish()
            first = mapper.snapshot()
    mapper.finish()
    return first, mapper.snapshot()


def revisit(before: Snapshot, after: Snapshot) -> dict[str, float]:
    return {
        "objects": len(before.objects),
        "added": len(after.objects) / len(before.objects) - 1,
        "ids_kept": np.mean([entry.id in after.entries for entry in before.objects]).item(),
        "ids_resolving": np.mean([bool(after.get(e.id)) for e in before.objects]).item(),
        "missing": 1 - len(after.present) / len(after.objects),
    }


def closure(before: Snapshot, after: Snapshot, undrifted: Snapshot) -> dict[str, float]:
    """A duplicate is a new object on an old one with its label, or one drift length from it."""
    old = [entry for entry in after.objects if entry.id < before.next_id]
    doubles = [
        any(
            other.label == entry.label
            and (
                match_ious([entry], [other]).any()
                or not match_ious([entry], undrifted.objects).any()
            )
            and math.dist(entry.box.center, other.box.center) < DRIFT_M
            for other in old
        )
        for entry in after.objects
        if entry.id >= before.next_id
    ]
    shifts_m = []
    for entry in before.objects:
        now = after.get(entry.id)
        assert entry.voxels is not None and now is not None and now.voxels is not None
        shifts_m.append(np.median(now.voxels.distances(entry.voxels.points)))
    return revisit(before, after) | {
        "doubles": sum(doubles) / len(after.objects),
        "earlier_within_5_cm": np.mean(np.array(shifts_m) <= 0.05).item(),
    }


def changed_in_wrong_frame(mapper: Mapper, scene: Snapshot, frames: list[Frame]) -> int:
    mapper.reset(scene)
    for frame in frames:
        mapper.update(replace(frame, map_from_camera=WRONG_FRAME @ frame.map_from_camera))
    mapper.finish()
    old, new = ({encode_object(e) for e in s.entries.values()} for s in (scene, mapper.snapshot()))
    return len(old ^ new)


def evaluate(folder: Path) -> dict[str, object]:
    frames = posed(open_recording(folder))
    even, end_ns = frames[::2], frames[-1].stamp_ns + 10**9
    both = even + [replace(f, stamp_ns=2 * end_ns - f.stamp_ns) for f in frames[1::2][::-1]]
    mapper = Mapper()
    before, after = mapped(mapper, both, len(even))
    report: dict[str, object] = {"second_visit": revisit(before, after)}
    for name, steps in (("closure_at_once", 1), ("closure_in_steps", SMALL_STEPS)):
        drifting = with_drift(both, len(both), DRIFT_M, len(even), steps)
        report[name] = closure(*mapped(mapper, drifting, len(even)), after)
    return report | {"changed_in_a_wrong_frame": changed_in_wrong_frame(mapper, after, frames)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("recording", type=Path)
    try:
        print(json.dumps(evaluate(parser.parse_args().recording), indent=1))
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
