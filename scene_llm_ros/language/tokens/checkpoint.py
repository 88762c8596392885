"""A checkpoint: a folder with the trained weights, and the names of what they were trained with."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from safetensors.numpy import load_file

from scene_llm_ros.errors import ModelError, SettingsError, one_line
from scene_llm_ros.files import read_text, replacing
from scene_llm_ros.language.tokens.config import FORMAT, TokenConfig
from scene_llm_ros.language.tokens.projectors import feature_widths
from scene_llm_ros.runtime.hub import same_weights
from scene_llm_ros.runtime.weights import Weights, weights_in
from scene_llm_ros.shipped import shipped_models

CONFIG, WEIGHTS = "config.json", "model.safetensors"


def checkpoint_folder(setting: str) -> Path:
    return Path(setting).expanduser() if setting else shipped_models() / "tokens"


def read_config(folder: Path) -> TokenConfig:
    if lacking := [name for name in (CONFIG, WEIGHTS) if not (folder / name).is_file()]:
        raise ModelError(f"{folder} is not a checkpoint: it has no {' or '.join(lacking)}.")
    try:
        fields = dict(json.loads(read_text(folder / CONFIG)))
        if (found := fields.pop("format", None)) != FORMAT:
            raise ValueError(f"its format is {found}, and this release reads {FORMAT}")
        return TokenConfig(**fields)
    except (TypeError, ValueError, SettingsError) as error:
        raise ModelError(f"Cannot use {folder / CONFIG}: {one_line(error)}.") from error


def read_weights(folder: Path, config: TokenConfig) -> Weights:
    """Raises ValueError if they are not those of a model of that shape."""
    arrays = load_file(folder / WEIGHTS)
    # A tensor's name, to one of its axes and the size of that.
    sizes = {name: (0, config.lora_rank) for name in arrays if ".lora_A." in name}
    sizes |= {name: (0, config.talk_rank) for name in arrays if name.startswith("voice.down.")}
    sizes["projectors.identifiers.weight"] = 0, config.max_objects
    for name, width in feature_widths(config).items():
        sizes[f"projectors.project.{name}.0.weight"] = 1, width
    if config.readout == "pointer":
        sizes["key.1.weight"] = 0, config.key_width
        sizes["tagger.cue.weight"] = 0, config.tagger_width
    elif "markers" in arrays:
        raise ValueError(f"it does not suit its {CONFIG}, since it has a pointer")
    for name, (axis, size) in sizes.items():
        if name not in arrays or arrays[name].shape[axis] != size:
            raise ValueError(f"it does not suit its {CONFIG}, at {name}")
    return weights_in(arrays)


def write_config(folder: Path, config: TokenConfig) -> None:
    with replacing(folder / CONFIG) as draft:
        draft.write_text(json.dumps({"format": FORMAT} | asdict(config), indent=1) + "\n")


def check_identities(config: TokenConfig, found: Mapping[str, str]) -> None:
    """Another model's features would give answers that look sound and are not."""
    for role, identity in found.items():
        if (trained := config.identities.get(role)) and not same_weights(trained, identity):
            raise ModelError(
                f"The checkpoint was trained with {trained} as its {role}, but this is {identity}. "
                "Use that model, or train a checkpoint with this one."
            )
