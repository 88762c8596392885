"""Train the token model on questions about simulated rooms.

    python -m training.train training/recipes/tiny.yaml -o runs/tiny
    torchrun --nproc-per-node 2 -m training.train training/recipes/shipped.yaml -o runs/a
    accelerate launch -m training.train training/recipes/shipped.yaml -o runs/a --minutes 60

Run the same command again to go on. The folder is a checkpoint from the first save.
"""

import logging
import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import torch
import typer
from accelerate import Accelerator, DistributedDataParallelKwargs

from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.errors import InputError
from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.tokens.checkpoint import WEIGHTS
from scene_llm_ros.language.tokens.model import TokenModel
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.bank.looks import load_bank
from training.commands import run
from training.corpus.corpus import Corpus
from training.learning.learner import Learner
from training.learning.loop import Run
from training.learning.recipe import read_recipe
from training.learning.resuming import STATE

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
log = logging.getLogger(__name__)


@app.command()
@with_settings
def train(
    recipe_file: Annotated[Path, typer.Argument(metavar="RECIPE", help="A YAML recipe.")],
    folder: Annotated[Path, typer.Option("--output", "-o", help="The run's folder.")],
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
    if (folder / WEIGHTS).exists() and not (folder / STATE).exists():
        raise InputError(f"{folder} holds a checkpoint, and no run to go on with. Give a new one.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make {folder}: {error.strerror}.") from error
    accelerator = Accelerator(
        cpu=models.backend == "cpu" or not torch.cuda.is_available(),
        # A lesson may have no landmark, or no object with features.
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    models = replace(models, backend="cpu", threads=models.threads or torch.get_num_threads())
    torch.set_num_threads(models.threads)
    vocabulary = load_vocabulary(models.vocabulary)
    meanings = Meanings(vocabulary, settings.sentence_encoder, models)
    with accelerator.local_main_process_first():  # so that one process fills the caches
        base = fetch_model(recipe.model.base_model, "language_model")
        bank = load_bank(models, settings.point_encoder, recipe.furniture)
        meanings.warm_up()

    widths = {name: getattr(bank.looks[0], name).shape[1] for name in sorted(bank.encoders)}
    identities = {"base_model": base.identity} | bank.encoders
    torch.manual_seed(recipe.seed)
    model = TokenModel(
        replace(recipe.model, widths=widths, identities=identities),
        base,
        torch.bfloat16 if recipe.precision == "bf16" else torch.float32,
    ).to(accelerator.device)
    seen, unseen = (
        Corpus(vocabulary, bank, out, recipe.model.max_objects) for out in (False, True)
    )
    done = Run(accelerator, model, recipe, folder, (seen, unseen)).go(
        lambda skill: Learner(model, skill, vocabulary, meanings), minutes, steps
    )
    if accelerator.is_main_process:
        log.info(
            "Done. Use it with --checkpoint %s"
            if done
            else "Saved in %s. Run this again to go on.",
            folder,
        )
    accelerator.end_training()


if __name__ == "__main__":
    run(app, "train")
