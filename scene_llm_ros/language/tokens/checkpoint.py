"""A checkpoint: a folder with the trained weights, and the names of what they were trained with."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from scene_llm_ros.errors import ModelError, SettingsError, one_line
from scene_llm_ros.files import read_text, replacing
from scene_llm_ros.language.tokens.config import FORMAT, TokenConfig
from scene_llm_ros.runtime.hub import same_weights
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
