"""What the 2D and the 3D features each add, where labels cannot answer.

    python -m training.ablate_features -o runs/ablation

Every object is labelled "object", and is asked for by its true name. The shipped model is
fine-tuned once for each choice of features, and scored on furniture that it never saw.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import torch
import typer

from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.sim.catalogue import Piece
from training.commands import run
from training.data.bank.looks import Look, bank_of
from training.data.bank.pieces import is_held_out, labelled_pieces
from training.data.corpus.corpus import Lesson
from training.data.corpus.sighting import Sighting
from training.learning.annotated.questions import example
from training.learning.grounding import GroundLearner
from training.learning.model.model import TokenModel
from training.learning.recipe import SHIPPED, recipe_of
from training.learning.trainer import Trainer

CHOICES = {
    "none": (),
    "3D": ("feature_3d",),
    "2D": ("feature_2d", "embedding"),
    "both": ("feature_3d", "feature_2d", "embedding"),
}
OBJECTS, TEST_SCENES = 10, 30
TAUGHT = 5  # models of each name
SIZE_M = (0.5, 0.5, 0.5)  # the same for all, or size would give many away

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Unlabelled:
    """Rooms of things of different names."""

    def __init__(self, looks: Sequence[Look], features: Sequence[str]) -> None:
        self._features, self._looks = features, defaultdict(list)
        for look in looks:
            self._looks[look.label].append(look)

    def lesson(self, seed: str, count: int, tasks: Mapping[str, float]) -> Lesson:
        random, entries, solid = Random(seed), {}, dict[int, np.ndarray]()
        labels = random.sample(sorted(self._looks), min(count, len(self._looks)))
        for key, label in enumerate(labels):
            look = random.choice(self._looks[label])
            view = random.randrange(len(look.embedding))
            own = {name: getattr(look, name)[view] for name in self._features}
            if "feature_3d" in own:
                solid[key] = own.pop("feature_3d")
            box = Box((random.uniform(0, 5), random.uniform(0, 5), 0.25), SIZE_M)
            entries[key] = SceneObject(key, "object", box, room="room", storey=1, **own)
        asked = [example(f"find the {label}", [key], False) for key, label in enumerate(labels)]
        return Lesson(Sighting(Snapshot(entries), solid), asked)


def _pieces(names: int) -> list[Piece]:
    """Of each name: those that are held out, and a few to learn from."""
    every = [piece for piece in labelled_pieces() if piece.label != "person"]
    unseen = [piece for piece in every if is_held_out(piece.id)]
    tested = {piece.label for piece in unseen}
    chosen = []
    for label, _ in Counter(p.label for p in every if p.label in tested).most_common(names):
        chosen += [p for p in every if p.label == label and not is_held_out(p.id)][:TAUGHT]
        chosen += [piece for piece in unseen if piece.label == label]
    return chosen


@app.command()
@with_settings
def ablate(
    folder: Annotated[Path, typer.Option("--output", "-o", help="A folder for the four runs.")],
    steps: Annotated[int, typer.Option(min=1, help="Of each run.")] = 400,
    names: Annotated[int, typer.Option(min=2, help="Use so many of the commonest.")] = 18,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Print, as JSON lines, how often each choice of features finds the thing that is named."""
    stage = {"skill": "ground", "steps": steps, "questions": OBJECTS, "rate": 2e-3}
    bank = bank_of(_pieces(names), models, settings.point_encoder)
    seen, unseen = ([x for x in bank.looks if is_held_out(x.model) == out] for out in (False, True))
    for name, features in CHOICES.items():
        trainer = Trainer(folder / name, settings, models)
        recipe = recipe_of({"start": SHIPPED, "precision": "fp32", "stages": [stage]})
        model, test = (
            trainer.model(recipe, bank.widths, bank.encoders),
            Unlabelled(unseen, features),
        )
        trainer.teach(model, recipe, (Unlabelled(seen, features), test), math.inf, math.inf)
        assert isinstance(model, TokenModel)
        learner, marks = GroundLearner(model, trainer.indexer).eval(), list[bool]()
        with torch.no_grad():
            for lesson in (test.lesson(f"test {n}", OBJECTS, {}) for n in range(TEST_SCENES)):
                best = learner.point(lesson)[1].rank.argmax(dim=1)
                marks += (best.cpu() == torch.arange(len(best))).tolist()
        row = {"features": name, "Acc": round(100 * float(np.mean(marks)), 1)}
        print(json.dumps(row | {"rows": len(marks), "models": len(unseen)}), flush=True)


if __name__ == "__main__":
    run(app, "ablate_features")
