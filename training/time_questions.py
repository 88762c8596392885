"""Time questions that have never been asked, on a mapped scene that is tiled to 1,000 objects.

    scene-llm map demo -o room.scene
    python -m training.time_questions room.scene

The baseline is what open-vocabulary maps usually do: encode the question with the image-text model,
and take the object whose embedding is nearest.
"""

import json
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from scene_llm_ros.api import (
    InputError,
    ModelSettings,
    Reasoner,
    Snapshot,
    load_scene,
)
from scene_llm_ros.bench.figures import milliseconds
from scene_llm_ros.bench.questions import FORMS, varied_questions
from scene_llm_ros.bench.tiling import tiled
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.runtime.loader import Runtime
from training.commands import run
from training.scoring.needs import DEVELOPMENT, read_needs

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _spread(times_ms: list[float]) -> dict[str, float]:
    median, p95 = np.percentile(times_ms, [50, 95]).round(1)
    return {"questions": len(times_ms), "median_ms": median, "p95_ms": p95}


def measure(mapped: Snapshot, count: int) -> dict[str, object]:
    if not mapped.objects or any(entry.embedding is None for entry in mapped.objects):
        raise InputError("Give a scene file that has objects, and not an object list.")
    scene, reasoner, models = tiled(mapped, count), Reasoner(), ModelSettings()
    encoder = TextEncoder(Runtime(models), models.image_text_encoder)
    embeddings = np.array([entry.embedding for entry in scene.objects])
    reasoner.warm_up()
    encoder.encode("object")
    first_ms = milliseconds(reasoner.answer, scene, "what is on the floor?")
    asked = varied_questions(scene, [need.question for need in read_needs(DEVELOPMENT)])
    ours = [milliseconds(reasoner.answer, scene, text) for _, text in asked]
    baseline = [
        milliseconds(lambda text: (embeddings @ encoder.encode(text)).argmax(), text)
        for _, text in asked
    ]
    kinds = {
        kind: _spread([ms for ms, (own, _) in zip(ours, asked, strict=True) if own == kind])
        for kind in (*FORMS, "need")
    }
    heading = {"objects": len(scene.objects), "first_question_ms": round(first_ms)}
    return heading | {"reasoner": _spread(ours), "baseline": _spread(baseline), "by_kind": kinds}


@app.command(help=__doc__)
def main(scene: Annotated[Path, typer.Argument(help="A scene file.")], objects: int = 1000) -> None:
    print(json.dumps(measure(load_scene(scene), max(objects, 1)), indent=1))


if __name__ == "__main__":
    run(app, "time_questions")
