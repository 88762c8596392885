"""A run's state, in full precision, so that it can stop and go on as if it had not."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import replacing
from training.learning.model.weights import AnyModel, own_weights
from training.learning.recipe import Recipe

STATE = "state.safetensors"


class RunState:
    def __init__(self, folder: Path, model: AnyModel, recipe: Recipe) -> None:
        self._path, self._model, self._recipe = folder / STATE, model, recipe
        self._moments: dict[str, torch.Tensor] = {}

    def restore(self) -> tuple[int, int]:
        """Loads the weights, and gives the stage and the step to go on from."""
        if not self._path.exists():
            return 0, 0
        try:
            with safe_open(self._path, "pt") as file:
                stage, step, past = json.loads(file.metadata()["run"])
            stored = load_file(self._path)
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"Cannot resume from {self._path}: {one_line(error)}.") from error
        if past != self._past(stage):
            raise InputError(
                f"{self._path.parent} holds a run of another recipe, or of other models. Only the "
                "stages still to come may change. Give a new folder."
            )
        self._moments = {key: stored.pop(key) for key in list(stored) if "/" in key}
        self._model.load_state_dict(stored, strict=False)
        return stage, step

    def restore_moments(self, optimizer: torch.optim.Optimizer) -> None:
        weights = own_weights(self._model)
        for key, value in self._moments.items():
            name, moment = key.split("/")
            optimizer.state[weights[name]][moment] = value.to(weights[name].device)
        self._moments = {}

    def save(self, optimizer: torch.optim.Optimizer, stage: int, step: int) -> None:
        tensors = {}
        for name, weight in own_weights(self._model).items():
            tensors[name] = weight.detach().cpu()
            moments = optimizer.state.get(weight, {}).items()
            tensors |= {f"{name}/{moment}": value.cpu() for moment, value in moments}
        with replacing(self._path) as draft:
            draft.write_bytes(save(tensors, {"run": json.dumps([stage, step, self._past(stage)])}))

    def _past(self, stage: int) -> object:
        """All that has shaped the run so far, as JSON gives it back."""
        recipe = asdict(self._recipe) | {"model": asdict(self._model.config)}
        stages = [asdict(past) for past in self._recipe.stages[: stage + 1]]
        return json.loads(json.dumps(recipe | {"stages": stages}))
