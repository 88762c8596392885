"""`scene-llm bench`."""

import logging
import time
from dataclasses import replace
from itertools import islice
from typing import Any

from scene_llm_ros.bench.figures import peak_memory_gb
from scene_llm_ros.bench.live import play_live
from scene_llm_ros.bench.offline import ask_all, map_all
from scene_llm_ros.cache import cache_folder
from scene_llm_ros.inputs.read_ahead import read_ahead
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.torch_extra import HOW_TO_INSTALL, has_torch_extra
from scene_llm_ros.settings import MapperSettings, ModelSettings, ReasonerSettings

log = logging.getLogger(__name__)


def measure(
    recording: Recording,
    imports_s: float,
    live: bool,
    baseline_frames: int,
    settings: MapperSettings,
    reasoning: ReasonerSettings,
    models: ModelSettings,
) -> dict[str, Any]:
    started, cache = time.monotonic() - imports_s, cache_folder(models.cache_dir)
    cached = set(cache.iterdir())
    log.info("Mapping %d frames as fast as they go", len(recording))
    mapper = Mapper(settings, models)
    report: dict[str, Any] = {
        "backend": mapper.backend,
        "quality": settings.quality,
        "threads": Runtime(models).threads,
        "mapping": map_all(mapper, read_ahead(recording), started),
    }
    if set(cache.iterdir()) != cached:
        log.warning("Start-up took in work that is done only once. Run this again for its time.")
    report["peak_gb"] = {"mapping": peak_memory_gb()}
    snapshot = mapper.snapshot()
    del mapper
    if live:
        log.info("Mapping them at their own speed")
        runs = {"live": settings, "live_without_backlog": replace(settings, backlog_mb=0)}
        for name in list(runs)[: 1 if snapshot.is_video else 2]:
            mapper = Mapper(runs[name], models, live=True)
            report[name] = play_live(mapper, read_ahead(recording), snapshot)
            del mapper
    log.info("Asking")
    names = ["auto", "geometric", *["tokens"] * reasoning.auto_uses_tokens]
    report["question_s"] = ask_all(Reasoner(reasoning, models), snapshot, names)
    report["peak_gb"]["asking"] = peak_memory_gb()
    if baseline_frames and not has_torch_extra():
        log.warning("The baseline is left out, since it needs PyTorch. %s", HOW_TO_INSTALL)
    elif baseline_frames:
        from scene_llm_ros.bench.baseline import seconds_a_frame

        log.info("Timing the baseline")
        step = max(len(recording) // baseline_frames, 1)
        sample = [frame.rgb for frame in islice(recording, 0, step * baseline_frames, step)]
        frame_s = seconds_a_frame(sample, settings, models)
        total_s = frame_s * report["mapping"]["frames"]
        report["baseline"] = {
            "frames_timed": len(sample),
            "frame_s": round(frame_s, 3),
            "total_s": round(total_s, 1),
            "speed_up": round(total_s / report["mapping"]["total_s"], 1),
        }
    return report


def as_text(report: dict[str, Any]) -> str:
    mapping, peak = report["mapping"], report["peak_gb"]
    lines = [
        "Quality {quality}, on the {backend} back end with {threads} cores".format(**report),
        "{frames} frames and {keyframes} keyframes gave {objects} objects in {total_s} s, of which "
        "start-up took {start_up_s} s".format(**mapping),
        "{frames_a_second} frames a second in all, and {plain_frames_a_second} between "
        "keyframes".format(**mapping),
        f"\n{'stage':16} {'calls':>6} {'seconds':>8} {'ms a call':>10}",
        *(
            f"{name:16} {calls:6} {seconds:8.1f} {1000 * seconds / calls:10.1f}"
            for name, (calls, seconds) in ((n, s.values()) for n, s in mapping["stages"].items())
        ),
        "",
    ]
    if live := report.get("live"):
        lines += [
            "Live: {frames_followed} frames and {keyframes} keyframes gave {objects} objects, the "
            "last {settled_after_s} s after the end".format(**live),
            f"Lag in each third of the run: {', '.join(map(_seconds, live['lag_s_by_third']))}",
            f"From first sight to askable: {_spread(live['askable_after_s'])}",
        ]
    if (without := report.get("live_without_backlog")) and without["share_of_offline"] is not None:
        lines.append(
            f"A minute after the end it has {report['live']['share_of_offline']:.0%} of the sure "
            f"objects, and {without['share_of_offline']:.0%} if only the newest keyframe waits"
        )
    lines += [f"An answer by {name}: {_spread(s)}" for name, s in report["question_s"].items()]
    lines.append(f"Peak memory: {peak['mapping']} GB mapping, and {peak['asking']} GB with asking")
    if baseline := report.get("baseline"):
        lines.append(
            "The baseline takes {frame_s} s a frame, so {total_s} s: {speed_up} times as "
            "long".format(**baseline)
        )
    return "\n".join(lines)


def _spread(figures: dict[str, float | None]) -> str:
    return f"median {_seconds(figures['median'])}, 95th percentile {_seconds(figures['p95'])}"


def _seconds(value: float | None) -> str:
    return "none" if value is None else f"{value} s"
