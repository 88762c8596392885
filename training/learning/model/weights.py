"""Saving and loading what training changes. The base model's own weights are never copied."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.files import replacing
from scene_llm_ros.language.tokens.checkpoint import WEIGHTS, write_config
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.runtime.hub import Model
from training.learning.model.model import TokenModel
from training.learning.model.plain import PlainModel

AnyModel = TokenModel | PlainModel


def new_model(config: TokenConfig, base: Model, dtype: torch.dtype) -> AnyModel:
    return (TokenModel if config.readout == "pointer" else PlainModel)(config, base, dtype)


def own_weights(model: AnyModel) -> dict[str, torch.nn.Parameter]:
    weights = model.named_parameters()
    return {name: w for name, w in weights if not name.startswith("backbone.") or ".lora_" in name}


def save_checkpoint(model: AnyModel, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    halves = {name: weight.detach().half().cpu() for name, weight in own_weights(model).items()}
    with replacing(folder / WEIGHTS) as draft:
        draft.write_bytes(save(halves))
    write_config(folder, model.config)


def load_weights(model: AnyModel, path: Path, whole: bool = True) -> None:
    """Unless `whole`, the model may have more parts than the file, and they stay as they are."""
    try:
        stored, own = load_file(path), own_weights(model).keys()
        if odd := sorted(stored.keys() ^ own if whole else stored.keys() - own):
            raise RuntimeError(f"it does not suit its config.json, at {odd[0]}")
        model.load_state_dict(stored, strict=False)
    except (OSError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"Cannot load {path}: {one_line(error)}.") from error
