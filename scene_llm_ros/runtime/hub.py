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

import numpy as np

from scene_llm_ros.errors import ModelError, one_line

WEIGHTS = "model.safetensors"
INDEX = "model.safetensors.index.json"  # lists the files of a model that is too large for one
MODEL_FILES = ("config.json", "preprocessor_config.json", WEIGHTS)
# For each setting that names a model: the `model_type`s that suit it, and the files that it needs.
ROLES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "detector": (("detr",), MODEL_FILES),
    "open_detector": (("owlvit",), (*MODEL_FILES, "vocab.json", "merges.txt")),
    "segmenter": (("sam2", "sam2_video"), MODEL_FILES),
    "patch_encoder": (("dinov2",), MODEL_FILES),
    "image_text_encoder": (("siglip",), (*MODEL_FILES, "tokenizer.json", "tokenizer_config.json")),
    "sentence_encoder": (("bert", "mpnet"), ("config.json", WEIGHTS, "tokenizer.json")),
    "vision_model": (("idefics3", "smolvlm"), (*MODEL_FILES, "tokenizer.json")),
    "vqa_model": (("blip",), (*MODEL_FILES, "tokenizer.json")),
    "language_model": ((), ("config.json", WEIGHTS, "tokenizer.json")),  # any causal one
}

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

    @property
    def weight_paths(self) -> list[Path]:
        return [self.folder / file for file in _weight_files(self.folder)]

    @property
    def pixel_statistics(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean and the spread that it expects of RGB in 0 to 255, each (3, 1, 1)."""
        config = self.read_json("preprocessor_config.json")
        both = 255 * np.array([config["image_mean"], config["image_std"]], np.float32)
        return both[0, :, None, None], both[1, :, None, None]

    @cached_property
    def digest(self) -> str:
        """The start of the weights' SHA-256: the same wherever the model is kept."""
        shards = list(map(_sha256, self.weight_paths))
        whole = shards[0] if len(shards) == 1 else hashlib.sha256(repr(shards).encode()).hexdigest()
        return whole[:12]

    @property
    def identity(self) -> str:
        """What a stored feature says of the encoder that made it."""
        return f"{Path(self.name).name}@{self.digest}"


def _sha256(path: Path) -> str:
    if re.fullmatch("[0-9a-f]{64}", name := path.resolve().name):  # as the hub's cache names it
        return name
    sha = hashlib.sha256()
    with path.open("rb") as stream:
        while block := stream.read(1 << 20):
            sha.update(block)
    return sha.hexdigest()


def same_weights(identity: str, other: str) -> bool:
    return identity.rpartition("@")[2] == other.rpartition("@")[2]


def local_model(name: str, role: str) -> Model | None:
    """The model for one of ROLES, without using the network. None if it is yet to be downloaded."""
    from huggingface_hub import try_to_load_from_cache

    families, files = ROLES[role]
    folder = Path(name).expanduser()
    if folder.is_dir():
        return _checked(Model(name, folder), families, files)
    if name.startswith(("/", ".", "~")):
        raise ModelError(f"The model folder {name} does not exist.")
    with suppress(OSError, ValueError):
        config = try_to_load_from_cache(name, "config.json")
        if isinstance(config, str) and not _lacking(Path(config).parent, files):
            return _checked(Model(name, Path(config).parent), families, files)
    return None


def fetch_model(name: str, role: str) -> Model:
    """Downloads only what is not here, so a robot that has its models needs no network."""
    if model := local_model(name, role):
        return model
    log.info("Downloading %s", name)
    families, files = ROLES[role]
    try:
        folder = _download(name, files)
    except Exception as error:  # the hub's HTTP client, and so its exceptions, vary by version
        raise ModelError(
            f"Cannot download the model {name} ({one_line(error)}). Check the name and the "
            "network, or give a folder that holds the model."
        ) from error
    return _checked(Model(name, folder), families, files)


def _download(name: str, files: tuple[str, ...]) -> Path:
    """File by file, since a mirror of the hub may serve a model and not its listing."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

    def fetch(file: str) -> bool:
        try:
            hf_hub_download(name, file)
        except LocalEntryNotFoundError:  # the hub is out of reach
            raise
        except EntryNotFoundError:
            return False
        return True

    folder = Path(hf_hub_download(name, "config.json")).parent
    for file in files:
        if not fetch(file) and file == WEIGHTS and fetch(INDEX):
            for shard in _weight_files(folder):
                fetch(shard)
    return folder


def _weight_files(folder: Path) -> list[str]:
    if (folder / WEIGHTS).is_file() or not (folder / INDEX).is_file():
        return [WEIGHTS]
    return sorted(set(Model(folder.name, folder).read_json(INDEX)["weight_map"].values()))


def _lacking(folder: Path, files: tuple[str, ...]) -> list[str]:
    wanted = [*(file for file in files if file != WEIGHTS), *_weight_files(folder)]
    return [file for file in wanted if not (folder / file).is_file()]


def _checked(model: Model, families: tuple[str, ...], files: tuple[str, ...]) -> Model:
    if missing := _lacking(model.folder, files):
        raise ModelError(f"The model {model.name} has no {' or '.join(missing)}.")
    family = model.read_json("config.json").get("model_type")
    if families and family not in families:
        raise ModelError(
            f"{model.name} is a {family} model, where a {families[0]} model is needed."
        )
    return model
