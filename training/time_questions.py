"""Time questions that have never been asked, on a mapped scene that is tiled to 1,000 objects.

    scene-llm map demo -o room.scene
    python -m training.time_questions room.scene

The baseline is what open-vocabulary maps usually do: encode the question with the image-text model,
and take the object whose embedding is nearest.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from scene_llm_ros.api import (
    InputError,
    ModelSettings,
    Reasoner,
    SceneLlmError,
    Snapshot,
    load_scene,
)
from scene_llm_ros.bench.tiling import tiled
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.runtime.loader import Runtime
from training.scoring.needs import read_needs

FORMS = {
    "name": "where is the {color} {a}?",
    "looks": "bring me the {looks} {a}",
    "relation": "the {a} closest to the {b} that is next to the {c}",
    "side": "facing the {c}, which {a} is left of the {b}?",
    "count": "how many {color} things are on the {a}?",
    "anything": "what is near the {color} {a}?",
}
COLORS = ("red", "white", "black", "brown", "grey", "blue")
LOOKS = ("wooden", "striped", "shiny", "plastic", "worn", "patterned", "padded", "dusty")
PER_KIND = 30


def questions(scene: Snapshot) -> list[tuple[str, str]]:
    """Pairs of a kind and a text, no two alike."""
    chance, labels = random.Random(0), sorted({entry.label for entry in scene.objects})
    needs = read_needs(Path(__file__).with_name("needs") / "development.jsonl")
    asked = {need.question: "need" for need in chance.sample(needs, PER_KIND)}
    for kind, form in list(FORMS.items()) * PER_KIND:
        a, b, c = chance.choices(labels, k=3)
        words = {"color": chance.choice(COLORS), "looks": chance.choice(LOOKS)}
        asked[form.format(a=a, b=b, c=c, **words)] = kind
    return [(asked[text], text) for text in chance.sample(list(asked), len(asked))]


def _milliseconds(work: Callable[[str], object], text: str) -> float:
    started = time.perf_counter()
    work(text)
    return 1000 * (time.perf_counter() - started)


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
    first_ms = _milliseconds(lambda text: reasoner.answer(scene, text), "what is on the floor?")
    asked = questions(scene)
    ours = [_milliseconds(lambda text: reasoner.answer(scene, text), text) for _, text in asked]
    baseline = [
        _milliseconds(lambda text: (embeddings @ encoder.encode(text)).argmax(), text)
        for _, text in asked
    ]
    kinds = {
        kind: _spread([ms for ms, (own, _) in zip(ours, asked, strict=True) if own == kind])
        for kind in (*FORMS, "need")
    }
    heading = {"objects": len(scene.objects), "first_question_ms": round(first_ms)}
    return heading | {"reasoner": _spread(ours), "baseline": _spread(baseline), "by_kind": kinds}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scene", type=Path, help="a scene file")
    parser.add_argument("--objects", type=int, default=1000)
    arguments = parser.parse_args()
    try:
        print(json.dumps(measure(load_scene(arguments.scene), max(arguments.objects, 1)), indent=1))
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
