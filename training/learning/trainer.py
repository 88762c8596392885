"""Putting a run together: the model that a recipe starts from, and the learner of each stage."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs

from scene_llm_ros.errors import InputError
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens.checkpoint import WEIGHTS, check_identities
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.data.bank.looks import Bank
from training.data.corpus.corpus import Corpus
from training.data.corpus.talking import Talks
from training.learning.answering import AnswerLearner
from training.learning.grounding import GroundLearner
from training.learning.learner import Learner
from training.learning.loop import Course, Run, Source
from training.learning.model.model import TokenModel
from training.learning.model.plain import PlainModel
from training.learning.model.weights import AnyModel, load_weights, new_model
from training.learning.recipe import Recipe, Stage
from training.learning.resuming import STATE
from training.learning.talking import TalkLearner

log = logging.getLogger(__name__)


class Trainer:
    def __init__(self, folder: Path, settings: ReasonerSettings, models: ModelSettings) -> None:
        if (folder / WEIGHTS).exists() and not (folder / STATE).exists():
            raise InputError(
                f"{folder} holds a checkpoint, and no run to go on with. Give a new one."
            )
        self.accelerator = Accelerator(
            cpu=models.backend == "cpu" or not torch.cuda.is_available(),
            # A lesson may have no landmark, or no object with features.
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )
        threads = models.threads or torch.get_num_threads()
        torch.set_num_threads(threads)
        self.folder, self.models = folder, replace(models, backend="cpu", threads=threads)
        self._settings, self._vocabulary = settings, load_vocabulary(models.vocabulary)
        self.indexer = Indexer(settings, self.models)
        with self.accelerator.local_main_process_first():  # so that one process fills the caches
            self.indexer.meanings.warm_up()

    def model(
        self, recipe: Recipe, widths: Mapping[str, int], encoders: Mapping[str, str]
    ) -> AnyModel:
        """`widths` and `encoders` are those of the lessons' features."""
        config = recipe.model
        with self.accelerator.local_main_process_first():
            base = fetch_model(self._settings.base_model or config.base_model, "language_model")
        identities = {"base_model": base.identity, **encoders}
        if config.readout == "vocabulary" and not widths:
            raise InputError("The readout vocabulary needs features, and an object list has none.")
        if recipe.start:
            check_identities(config, identities)
        else:
            config = replace(config, widths=dict(widths), identities=identities)
        torch.manual_seed(recipe.seed)
        model = new_model(
            config, base, torch.bfloat16 if recipe.precision == "bf16" else torch.float32
        )
        if recipe.start:
            load_weights(model, Path(recipe.start) / WEIGHTS, whole=False)
        return model.to(self.accelerator.device)

    def corpora(self, bank: Bank, most: int) -> tuple[Corpus, Corpus]:
        return Corpus(self._vocabulary, bank, False, most), Corpus(
            self._vocabulary, bank, True, most
        )

    def teach(
        self,
        model: AnyModel,
        recipe: Recipe,
        sources: tuple[Source, Source],
        minutes: float,
        steps: float,
    ) -> bool:
        """From the lessons to train on and those held out. True if the recipe is done."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make {self.folder}: {error.strerror}.") from error
        run = Run(self.accelerator, model, recipe, self.folder)
        done = run.go(self._courses(model, sources), minutes, steps)
        if self.accelerator.is_main_process:
            text = (
                "Done. Use it with --checkpoint %s"
                if done
                else "Saved in %s. Run this again to go on."
            )
            log.info(text, self.folder)
        return done

    def _courses(
        self, model: AnyModel, sources: tuple[Source, Source]
    ) -> Callable[[Stage], Course]:
        def course(stage: Stage) -> Course:
            if isinstance(model, PlainModel):
                return Course(AnswerLearner(model), *sources)
            return self._pointer_course(model, stage.skill, sources)

        return course

    def _pointer_course(
        self, model: TokenModel, skill: str, sources: tuple[Source, Source]
    ) -> Course:
        if skill == "ground":
            return Course(GroundLearner(model, self.indexer), *sources)
        if skill == "talk":  # notes need no features
            rooms = self.corpora(Bank((), {}), model.config.max_objects)
            return Course(TalkLearner(model), *(Talks(own, self.indexer) for own in rooms))
        return Course(Learner(model, skill, self._vocabulary, self.indexer.meanings), *sources)
