"""Train the token model by a recipe.

    python -m training.train training/recipes/tiny.yaml -o runs/tiny
    torchrun --nproc-per-node 2 -m training.train training/recipes/shipped.yaml -o runs/a
    accelerate launch -m training.train training/recipes/nr3d.yaml --data scannet -o runs/b

Run the same command again to go on. The folder is a checkpoint from the first save.
"""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from training.commands import run
from training.data.bank.looks import load_bank
from training.learning.annotated.predictions import write_predictions
from training.learning.annotated.questions import Questions
from training.learning.annotated.scoring import Scorer, report
from training.learning.loop import Source
from training.learning.model.plain import PlainModel
from training.learning.recipe import read_recipe
from training.learning.trainer import Trainer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
@with_settings
def train(
    recipe_file: Annotated[Path, typer.Argument(metavar="RECIPE", help="A YAML recipe.")],
    folder: Annotated[Path, typer.Option("--output", "-o", help="The run's folder.")],
    data: Annotated[Path, typer.Option(help="Where the recipe's data files are.")] = Path(),
    minutes: Annotated[
        float, typer.Option(min=0, help="Save and stop after this long.")
    ] = math.inf,
    steps: Annotated[float, typer.Option(min=1, help="Or after this many steps.")] = math.inf,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Train the token model, or go on with the run that is in the folder."""
    recipe = read_recipe(recipe_file)
    if settings.base_model and not recipe.start:
        recipe = replace(recipe, model=replace(recipe.model, base_model=settings.base_model))
    trainer = Trainer(folder, settings, models)
    if recipe.data:
        stock, seen, unseen = recipe.data.load(data)
        model = trainer.model(recipe, stock.widths, stock.encoders)
        sources: tuple[Source, Source] = Questions(stock, seen), Questions(stock, unseen)
    else:
        only_talks = recipe.start and {stage.skill for stage in recipe.stages} == {"talk"}
        with trainer.accelerator.local_main_process_first():
            bank = load_bank(
                trainer.models, settings.point_encoder, 0 if only_talks else recipe.furniture
            )
        model = trainer.model(recipe, bank.widths, bank.encoders)
        sources = trainer.corpora(bank, recipe.model.max_objects)
    done = trainer.teach(model, recipe, sources, minutes, steps)
    if done and recipe.data and trainer.accelerator.is_main_process:
        if isinstance(model, PlainModel):
            write_predictions(model, stock, unseen, folder / "predictions.jsonl")
        else:
            scorer = Scorer(stock, {"held out": unseen}, trainer.indexer, settings, trainer.models)
            report("Before", scorer.scores(recipe.start))
            report("After", scorer.scores(str(folder)))
    trainer.accelerator.end_training()


if __name__ == "__main__":
    run(app, "train")
