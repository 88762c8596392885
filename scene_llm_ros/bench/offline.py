"""Mapping a recording as fast as it goes, and asking about the result."""

import time
from collections.abc import Iterable
from typing import Any

from scene_llm_ros import stopwatch
from scene_llm_ros.bench.figures import spread
from scene_llm_ros.bench.questions import questions_about
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import Request
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.video_frame import AnyFrame

QUESTIONS = 12


def map_all(mapper: Mapper, frames: Iterable[AnyFrame], started: float) -> dict[str, Any]:
    """`started` is the monotonic time before anything was loaded."""
    ready, count = time.monotonic(), 0
    stopwatch.lap()
    for frame in frames:
        mapper.update(frame)
        count += 1
    mapper.finish()
    total_s, stages = time.monotonic() - started, stopwatch.lap()
    following = stages["following"]
    return {
        "frames": count,
        "keyframes": mapper.keyframes,
        "objects": len(mapper.snapshot().present),
        "start_up_s": round(ready - started, 1),
        "total_s": round(total_s, 1),
        "frames_a_second": round(count / total_s, 2),
        "plain_frames_a_second": round(following.calls / following.seconds, 1),
        "stages": {
            name: {"calls": spent.calls, "seconds": round(spent.seconds, 2)}
            for name, spent in sorted(stages.items(), key=lambda item: -item[1].seconds)
        },
    }


def ask_all(reasoner: Reasoner, snapshot: Snapshot, names: Iterable[str]) -> dict[str, Any]:
    """Seconds per answer, for each named reasoner. Each gets its own questions, to avoid caches."""
    reasoner.warm_up()
    names = list(names)
    questions = questions_about(snapshot, QUESTIONS * len(names))
    return {
        name: spread(
            [
                reasoner.answer(snapshot, Request(question, reasoner=name)).elapsed_s
                for question in questions[number * QUESTIONS : (number + 1) * QUESTIONS]
            ]
        )
        for number, name in enumerate(names)
    }
