"""Score scenes that were mapped from the colour frames of simulated walks.

    scene-llm simulate --seed 300 -o walk
    scene-llm map walk/rgb --fps 2.5 -o walk.scene
    python -m training.evaluate_video walk.scene walk

Several pairs of a scene and a walk are scored as one.
The rules are in docs/reference/benchmarks.md.
"""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import cv2
import typer

from scene_llm_ros.api import InputError, Reasoner, Request, SceneObject, Snapshot, load_scene
from scene_llm_ros.files import read_text
from scene_llm_ros.inputs.pictures import read_image
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.benchmarks.metrics import IOUS, interval
from training.commands import run
from training.scoring.video import Stack

CLEARLY_NEARER = 1.2  # times as far, for "closest" to be fair

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def descriptions(walk: Path) -> Iterator[tuple[int, str]]:
    """The items that a label, a support or a nearest neighbour identifies uniquely."""
    truth, vocabulary = load_scene(walk / "objects.json"), load_vocabulary()
    rows = json.loads(read_text(walk / "objects.json"))["objects"]
    supports = {row["id"]: truth.get(row["support"] or -1) for row in rows}

    def rivals_of(item: SceneObject) -> list[SceneObject]:
        others = (other for other in truth.objects if other is not item)
        return [other for other in others if item.label in vocabulary.nouns_for(other.label)]

    def apart_m(one: SceneObject, other: SceneObject) -> float:
        return math.dist(one.box.center, other.box.center)

    for item in truth.objects:
        rivals, support = rivals_of(item), supports[item.id]
        marks = [
            mark
            for mark in sorted(truth.objects, key=lambda mark: apart_m(item, mark))
            if mark is not item and not rivals_of(mark) and mark not in rivals
            if all(apart_m(other, mark) > CLEARLY_NEARER * apart_m(item, mark) for other in rivals)
        ]
        if not rivals:
            yield item.id, f"the {item.label}"
        elif support and all(supports[other.id] is not support for other in rivals):
            yield item.id, f"the {item.label} on the {support.label}"
        elif marks:
            yield item.id, f"the {item.label} closest to the {marks[0].label}"


def stack_of(scene: Snapshot, walk: Path) -> Stack:
    paths = sorted((walk / "instances").glob("*.png"))
    if len(paths) != len(scene.footage.frames):
        raise InputError(
            f"{walk} has the truth of {len(paths)} frames, and the scene has masks for "
            f"{len(scene.footage.frames)}."
        )
    truths = (read_image(path, cv2.IMREAD_UNCHANGED) for path in paths)
    return Stack(zip((masks for _, masks in scene.masks()), truths, strict=True))


def evaluate(pairs: list[tuple[Snapshot, Path]], name: str) -> dict[str, Any]:
    reasoner, switches = Reasoner(), 0
    ious, best, failures = [], list[float](), []
    for scene, walk in pairs:
        stack = stack_of(scene, walk)
        switches += stack.id_switches
        best += map(stack.best_st_iou, stack.true_areas)
        for item, text in descriptions(walk):
            if item in stack.true_areas:
                answer = reasoner.answer(scene, Request(text, reasoner=name))
                ious.append(stack.st_iou(answer.objects[0].id, item) if answer.objects else 0.0)
                if ious[-1] < IOUS[0]:
                    failures.append(f"{text} | {stack.best_st_iou(item):.2f} | {answer.answer}")
    report: dict[str, Any] = {"questions": len(ious), "items": len(best), "id_switches": switches}
    for least in IOUS:
        for title, values in (("Acc", ious), ("Recall", best)):
            hits = [value >= least for value in values]
            report[f"{title}@{least}"] = round(100 * sum(hits) / max(len(hits), 1), 1)
    report["interval"] = interval([value >= IOUS[0] for value in ious])
    return report | {"objects": sum(len(s.objects) for s, _ in pairs), "failures": failures}


@app.command()
def main(
    paths: Annotated[list[Path], typer.Argument(metavar="SCENE WALK ...")],
    reasoner: str = "auto",
    failures: Annotated[bool, typer.Option("--failures", help="List the wrong answers.")] = False,
) -> None:
    """Score grounding by ST-IoU, and count ID switches."""
    if len(paths) % 2:
        raise InputError("Give each scene file, and then the folder of its walk.")
    report = evaluate(list(zip(map(load_scene, paths[::2]), paths[1::2], strict=True)), reasoner)
    print(json.dumps({k: v for k, v in report.items() if failures or k != "failures"}, indent=1))


if __name__ == "__main__":
    run(app, "evaluate_video")
