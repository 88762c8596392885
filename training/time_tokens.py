"""Time the token model's grounding answers over 100 objects, with its prefix cached and without.

scene-llm map demo -o room.scene
python -m training.time_tokens room.scene
"""

import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from scene_llm_ros.api import InputError, Reasoner, Request, Snapshot, Status, load_scene
from scene_llm_ros.bench.questions import varied_questions
from scene_llm_ros.bench.tiling import tiled
from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from training.commands import run
from training.scoring.needs import DEVELOPMENT, read_needs

OBJECTS, QUESTIONS, REBUILDS = 100, 60, 10
GROUNDING = ("name", "relation", "side", "need")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
@with_settings
def measure(
    path: Annotated[Path, typer.Argument(metavar="SCENE", help="A scene file.")],
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Print the times as JSON."""
    mapped = load_scene(path)
    if not mapped.present or any(entry.voxels is None for entry in mapped.objects):
        raise InputError("Give a scene file that has objects, and not an object list.")
    scene, reasoner = tiled(mapped, OBJECTS), Reasoner(settings, models)
    varied = varied_questions(scene, [need.question for need in read_needs(DEVELOPMENT)])
    texts = [text for kind, text in varied if kind in GROUNDING][:QUESTIONS]
    reasoner.warm_up()

    def milliseconds(asked: Snapshot, text: str, name: str = "tokens") -> float:
        started = time.perf_counter()
        answer = reasoner.answer(asked, Request(text, reasoner=name))
        if answer.status is Status.FAILED and not answer.explanation:
            raise InputError(answer.answer)
        return 1000 * (time.perf_counter() - started)

    def without(index: int) -> Snapshot:
        gone = scene.objects[index].id
        return replace(scene, entries={k: e for k, e in scene.entries.items() if k != gone})

    times = {
        "first question": [milliseconds(scene, "find the door")],
        "prefix cached": [milliseconds(scene, text) for text in texts],
        "geometric": [milliseconds(scene, text, "geometric") for text in texts],
        "prefix rebuilt": [
            milliseconds(without(n), text) for n, text in enumerate(texts[:REBUILDS])
        ],
    }
    report = {
        name: {
            "questions": len(own),
            "median_ms": round(np.median(own)),
            "most_ms": round(max(own)),
        }
        for name, own in times.items()
    }
    print(json.dumps({"objects": len(scene.present)} | report, indent=1))


if __name__ == "__main__":
    run(app, "time_tokens")
