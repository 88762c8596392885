"""Fine-tune the token model on your own scenes.

    python -m training.finetune kitchen.scene lab.scene -o runs/mine
    python -m training.finetune kitchen.scene --questions questions.jsonl -o runs/mine

It prints held-out scores before and after. The result loads with checkpoint:=runs/mine.
"""

import math
from pathlib import Path
from typing import Annotated

import typer

from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.errors import InputError
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from training.commands import run
from training.learning.annotated.generated import generate
from training.learning.annotated.questions import Pool, Questions, pooled, read_own, split
from training.learning.annotated.scoring import Scorer, report
from training.learning.annotated.stock import mapped, read_scenes
from training.learning.recipe import SHIPPED, recipe_of
from training.learning.trainer import Trainer

GENERATED = {False: 2000, True: 200}  # in all: to train on, and held out
STAGE = {"skill": "ground", "questions": 16, "rate": 1e-3, "lora_rate": 2e-4}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
@with_settings
def finetune(
    paths: Annotated[
        list[Path], typer.Argument(metavar="SCENE...", help="Scene files or object lists.")
    ],
    folder: Annotated[Path, typer.Option("--output", "-o", help="The run's folder.")],
    questions: Annotated[
        list[Path] | None, typer.Option(help='JSON lines, each with "question" and "object_ids".')
    ] = None,
    held_out: Annotated[
        list[Path] | None, typer.Option(help="The same, to score on. By default, one in five.")
    ] = None,
    steps: Annotated[int, typer.Option(min=1, help="Of 16 questions each.")] = 200,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Fine-tune the shipped token model, or that of --checkpoint, on your own scenes."""
    scenes = read_scenes(paths)
    seen, unseen = read_own(questions or [], scenes), read_own(held_out or [], scenes)
    if seen and not unseen:
        seen, unseen = split(seen)
    try:
        start, stages = settings.checkpoint or SHIPPED, [STAGE | {"steps": steps}]
        recipe = recipe_of({"start": start, "precision": "fp32", "stages": stages})
    except ValueError as error:
        raise InputError("Only a checkpoint with a pointer can be fine-tuned.") from error
    trainer = Trainer(folder, settings, models)
    stock = mapped(scenes, PointEncoder(Runtime(trainer.models), settings.point_encoder))
    model = trainer.model(recipe, stock.widths, stock.encoders)

    def generated(out: bool) -> Pool:
        count, index_of = -(-GENERATED[out] // len(scenes)), trainer.indexer.index_of
        made = {n: generate(index_of(s).layout, s.viewpoint, count, out) for n, s in scenes.items()}
        return {name: examples for name, examples in made.items() if examples}

    # Generated questions go with a user's own too, so that what the model knows is kept.
    training = [pool for pool in (pooled(seen), generated(False)) if pool]
    pools = {
        "of your own, held out": pooled(unseen),
        "generated, in held-out wordings": generated(True),
    }
    pools = {name: pool for name, pool in pools.items() if pool}
    scorer = Scorer(stock, pools, trainer.indexer, settings, trainer.models)
    if trainer.accelerator.is_main_process:
        report("Before", scorer.scores(recipe.start))
    sources = Questions(stock, *training), Questions(stock, *pools.values())
    trainer.teach(model, recipe, sources, math.inf, math.inf)
    if trainer.accelerator.is_main_process:
        report("After", scorer.scores(str(folder)))
    trainer.accelerator.end_training()


if __name__ == "__main__":
    run(app, "finetune")
