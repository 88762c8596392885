"""Mapping a recording at its own speed, as a camera would give it."""

import threading
import time
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.bench.figures import median_by_third, spread
from scene_llm_ros.geometry.boxes import match_ious
from scene_llm_ros.language.search.matching import COUNTED
from scene_llm_ros.mapping.live.loop import MappingLoop
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.video_frame import AnyFrame

WATCH_S = 0.05
AFTER_S = 60.0  # the map is scored this long after the last frame


def play_live(mapper: Mapper, frames: Iterable[AnyFrame], offline: Snapshot) -> dict[str, Any]:
    """`mapper` must be live, and `offline` is the map to compare with. Latencies count from when a
    frame was due."""
    due_at: dict[int, float] = {}
    lags_s: list[float] = []
    waits_s: dict[int, float] = {}
    over = threading.Event()

    def on_tracked(frame: AnyFrame, masks: dict[int, np.ndarray]) -> None:
        lags_s.append(time.monotonic() - due_at[frame.stamp_ns])

    def watch() -> None:
        while not over.wait(WATCH_S):
            for entry in loop.snapshot.objects:
                waits_s.setdefault(entry.id, time.monotonic() - due_at[entry.first_seen_ns])

    loop, watcher = MappingLoop(mapper, on_tracked, lambda _: None), threading.Thread(target=watch)
    watcher.start()
    try:
        offset_s = None
        for frame in frames:
            offset_s = time.monotonic() - frame.stamp_ns / 1e9 if offset_s is None else offset_s
            due_at[frame.stamp_ns] = offset_s + frame.stamp_ns / 1e9
            time.sleep(max(due_at[frame.stamp_ns] - time.monotonic(), 0))
            loop.offer(frame)
        ended = time.monotonic()
        time.sleep(WATCH_S)  # for the last frame to be taken
        judged = loop.snapshot
        while not loop.call(lambda own: own.finish(wait=False)):
            judged = loop.snapshot if time.monotonic() - ended < AFTER_S else judged
            time.sleep(WATCH_S)
        settled_s = time.monotonic() - ended
    finally:
        over.set()
        watcher.join()
        loop.stop()
    judged = loop.snapshot if settled_s < AFTER_S else judged
    return {
        "frames_followed": len(lags_s),
        "keyframes": mapper.keyframes,
        "objects": len(loop.snapshot.present),
        "share_of_offline": share_found(offline, judged),
        "lag_s_by_third": median_by_third(lags_s),
        "askable_after_s": spread(list(waits_s.values())),
        "settled_after_s": round(settled_s, 1),
    }


def share_found(offline: Snapshot, live: Snapshot) -> float | None:
    """The share of the offline map's confident objects that the live map has. None if it
    has none."""
    wanted = [entry for entry in offline.present if entry.has_geometry and entry.score >= COUNTED]
    ious = match_ious([e.box for e in live.present], [e.box for e in wanted])
    found = np.count_nonzero(ious[linear_sum_assignment(ious, maximize=True)])
    return round(found / len(wanted), 2) if wanted else None
