"""Finding a pretrained model: a folder, or a Hugging Face name that is downloaded once."""

import hashlib
import json
import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from scene_llm_ros.errors import ModelError, one_line

WEIGHTS = "model.safetensors"
MODEL_FILES = ("config.json", "preprocessor_config.json", WEIGHTS)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Model:
    name: str
    folder: Path

    def read_json(self, file_name: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / file_name).read_bytes()))
        except ValueError as error:
            raise ModelError(f"{file_name} of {self.name} is damaged: {error}.") from error

    @cached_property
    def digest(self) -> str:
        """The start of the weights' SHA-256: the same wherever the model is kept."""
        weights = (self.folder / WEIGHTS).resolve()
        if re.fullmatch("[0-9a-f]{64}", weights.name):  # the hub's cache names a file by its hash
            return weights.name[:12]
        sha = hashlib.sha256()
        with weights.open("rb") as stream:
            while block := stream.read(1 << 20):
                sha.update(block)
        return sha.hexdigest()[:12]

    @property
    def identity(self) -> str:
        """What a stored feature says of the encoder that made it."""
        return f"{Path(self.name).name}@{self.digest}"


def same_weights(identity: str, other: str) -> bool:
    return identity.rpartition("@")[2] == other.rpartition("@")[2]


def fetch_model(name: str, families: tuple[str, ...], extra_files: tuple[str, ...] = ()) -> Model:
    """The model called `name`, whose `model_type` must be one of `families`."""
    files = MODEL_FILES + extra_files
    folder = Path(name).expanduser()
    if not folder.is_dir():
        if name.startswith(("/", ".", "~")):
            raise ModelError(f"The model folder {name} does not exist.")
        folder = _download(name, files)
    if missing := _missing(folder, files):
        raise ModelError(f"The model {name} has no {' or '.join(missing)}.")
    model = Model(name, folder)
    if (family := model.read_json("config.json").get("model_type")) not in families:
        raise ModelError(f"{name} is a {family} model, where a {families[0]} model is needed.")
    return model


def _missing(folder: Path, files: tuple[str, ...]) -> list[str]:
    return [file for file in files if not (folder / file).is_file()]


def _download(name: str, files: tuple[str, ...]) -> Path:
    from huggingface_hub import snapshot_download

    with suppress(OSError, ValueError):  # a robot that has the model must not wait for a network
        folder = Path(snapshot_download(name, allow_patterns=list(files), local_files_only=True))
        if not _missing(folder, files):
            return folder
    log.info("Downloading %s", name)
    try:
        return Path(snapshot_download(name, allow_patterns=list(files)))
    except Exception as error:  # the hub's HTTP client, and so its exceptions, vary by version
        raise ModelError(
            f"Cannot download the model {name} ({one_line(error)}). Check the name and the "
            "network, or give a folder that holds the model."
        ) from error
