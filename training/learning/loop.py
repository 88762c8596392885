"""The training loop, on one process or many."""

import logging
import math
import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import torch
from accelerate import Accelerator
from peft.helpers import disable_input_dtype_casting
from torch import nn

from training.learning.curves import record
from training.learning.losses import Metrics
from training.learning.model.weights import AnyModel, save_checkpoint
from training.learning.recipe import Recipe, Stage
from training.learning.resuming import RunState

SAVE_EVERY_S = 180
HELD_OUT_SCENES = 6  # for each process, at each save
WARM_UP = 0.03  # of a stage's steps

log = logging.getLogger(__name__)


class Source(Protocol):
    def lesson(self, seed: str, count: int, tasks: Mapping[str, float]) -> Any:
        """The same seed gives the same lesson."""


class Course(NamedTuple):
    learner: nn.Module
    """It gives the `Metrics` of a lesson."""
    seen: Source
    held_out: Source


class Run:
    def __init__(
        self, accelerator: Accelerator, model: AnyModel, recipe: Recipe, folder: Path
    ) -> None:
        self._accelerator, self._model, self._recipe = accelerator, model, recipe
        self._folder, self._state = folder, RunState(folder, model, recipe)

    def go(self, course_of: Callable[[Stage], Course], minutes: float, steps: float) -> bool:
        """Goes on from the folder's state for at most that long. True if the recipe is done."""
        self._deadline, self._steps_left = time.monotonic() + 60 * minutes, steps
        first, step = self._state.restore()
        for index, stage in list(enumerate(self._recipe.stages))[first:]:
            if not self._train(course_of(stage), index, step if index == first else 0):
                return False
        return True

    def _train(self, course: Course, index: int, start: int) -> bool:
        accelerator, stage, learner = self._accelerator, self._recipe.stages[index], course.learner
        optimizer = _optimizer(learner, stage)
        self._state.restore_moments(optimizer)
        peaks = [group["lr"] for group in optimizer.param_groups]
        shared = accelerator.prepare_model(learner)
        learner.train()
        marks, since = [], time.monotonic()
        for step in range(start, stage.steps):
            seed = f"{self._recipe.seed} {index} {step} {accelerator.process_index}"
            torch.manual_seed(zlib.crc32(seed.encode()))
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * _schedule(step, stage.steps)
            for scene in range(stage.scenes):
                lesson = course.seen.lesson(
                    seed + f" {scene}" * bool(scene), stage.questions, stage.tasks
                )
                with disable_input_dtype_casting(self._model.train()):  # autocast does that
                    own = shared(lesson)
                loss = sum(value for name, value in own.items() if name.endswith("loss"))
                accelerator.backward(loss / stage.scenes)
            torch.nn.utils.clip_grad_norm_(learner.parameters(), stage.gradient_limit)
            optimizer.step()
            optimizer.zero_grad()
            marks.append({name: value.detach() for name, value in own.items()})
            self._steps_left -= 1
            now = time.monotonic()
            stop = self._agreed(now > self._deadline or self._steps_left <= 0)
            if stop or step + 1 == stage.steps or self._agreed(now - since > SAVE_EVERY_S):
                self._report(course, index, step + 1, marks, now - since)
                if accelerator.is_main_process:
                    self._state.save(optimizer, index, step + 1)
                    save_checkpoint(self._model, self._folder)
                marks, since = [], time.monotonic()
            if stop:
                return (index + 1, step + 1) == (len(self._recipe.stages), stage.steps)
        accelerator.free_memory()
        return True

    def _agreed(self, wanted: bool) -> bool:
        """Every process has its own clock, and all must stop at the same step."""
        votes = torch.tensor(float(wanted), device=self._accelerator.device)
        return bool(self._accelerator.reduce(votes))

    def _report(
        self, course: Course, index: int, step: int, marks: Sequence[Metrics], seconds: float
    ) -> None:
        stage, rank = self._recipe.stages[index], self._accelerator.process_index
        seeds = (f"curve {scene} {rank}" for scene in range(min(HELD_OUT_SCENES, len(marks))))
        with torch.no_grad():
            lessons = (course.held_out.lesson(s, stage.questions, stage.tasks) for s in seeds)
            self._model.eval()
            unseen = [course.learner.eval()(lesson) for lesson in lessons]
        course.learner.train()
        where = {"stage": f"{index + 1} {stage.skill}", "step": step}
        rows = [
            where | {"split": "training", "seconds": round(seconds)} | self._mean(marks),
            where | {"split": "held out"} | self._mean(unseen),
        ]
        if self._accelerator.is_main_process:
            record(self._folder, rows)
            told = ", ".join(f"{name} {rows[0][name]} ({rows[1][name]})" for name in marks[0])
            pace = f"{seconds / len(marks):.2f} s each"
            log.info("%s: step %d of %d, %s; %s", stage.skill, step, stage.steps, pace, told)

    def _mean(self, marks: Sequence[Metrics]) -> dict[str, float]:
        own = {name: torch.stack([row[name] for row in marks]).mean() for name in marks[0]}
        return {k: round(v.item(), 3) for k, v in self._accelerator.reduce(own, "mean").items()}


def _optimizer(learner: nn.Module, stage: Stage) -> torch.optim.Optimizer:
    groups: dict[float, list[torch.nn.Parameter]] = {}
    for name, weight in learner.named_parameters():
        if weight.requires_grad:
            reads = stage.skill == "ground" and ".tagger." in name and ".query." not in name
            rate = stage.lora_rate if ".lora_" in name or reads else stage.rate
            groups.setdefault(rate, []).append(weight)
    return torch.optim.AdamW(
        [{"params": weights, "lr": rate} for rate, weights in groups.items()],
        betas=(0.9, 0.98),
        weight_decay=stage.weight_decay,
        fused=True,
    )


def _schedule(step: int, steps: int) -> float:
    return min((step + 1) / (WARM_UP * steps), (1 + math.cos(math.pi * step / steps)) / 2)
