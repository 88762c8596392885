"""Loading a checkpoint, and running it: pointing and then writing, or talking."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from safetensors import SafetensorError

from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.language.tokens import voice
from scene_llm_ros.language.tokens.checkpoint import WEIGHTS, check_identities, read_weights
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.decoder import Decoder
from scene_llm_ros.language.tokens.decoders.onnx_decoder import OnnxDecoder, suits_onnx
from scene_llm_ros.language.tokens.model import TokenModel
from scene_llm_ros.language.tokens.outcome import Pointing, Written
from scene_llm_ros.language.tokens.plain import PlainModel
from scene_llm_ros.language.tokens.prefixes import Prefixes
from scene_llm_ros.language.tokens.projectors import seen_features
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.runtime.hub import Model, fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.torch_extra import need_torch_extra
from scene_llm_ros.settings import ModelSettings, ReasonerSettings


class Engine:
    def __init__(
        self, folder: Path, config: TokenConfig, settings: ReasonerSettings, models: ModelSettings
    ) -> None:
        self._runtime, self._config, self._settings = Runtime(models), config, settings
        base = fetch_model(settings.base_model or config.base_model, "language_model")
        check_identities(config, {"base_model": base.identity})
        try:
            self._trained = read_weights(folder, config)
            self._decoder = self._load_decoder(base)
        except (OSError, SafetensorError, ValueError) as error:
            raise ModelError(f"Cannot load {folder / WEIGHTS}: {one_line(error)}.") from error
        self._features: WeakKeyDictionary[Voxels, np.ndarray] = WeakKeyDictionary()

    def _load_decoder(self, base: Model) -> Decoder:
        config = self._config
        if config.readout != "pointer":
            config = replace(config, pointer_layer=1)  # it has no pointer
        if self._runtime.backend == "cpu" and suits_onnx(base, config, self._trained):
            return OnnxDecoder(self._runtime, base, config, self._trained)
        need_torch_extra(f"The language model {base.name}")
        from scene_llm_ros.language.tokens.decoders.torch_decoder import torch_decoder

        return torch_decoder(self._runtime, base, config, self._trained)

    @cached_property
    def _model(self) -> TokenModel:
        return TokenModel(self._config, self._decoder, self._trained)

    @cached_property
    def prefixes(self) -> Prefixes:
        return Prefixes(self._model, self._feature_3d)

    @cached_property
    def point_encoder(self) -> PointEncoder:
        encoder = PointEncoder(self._runtime, self._settings.point_encoder)
        check_identities(self._config, {"feature_3d": encoder.identity})
        return encoder

    def _feature_3d(self, entry: SceneObject) -> np.ndarray | None:
        if entry.voxels is None:
            return None
        if entry.voxels not in self._features:
            self._features[entry.voxels] = self.point_encoder.encode(entry.voxels)
        return self._features[entry.voxels]

    def say(self, notes: str) -> str | None:
        return voice.say(self._decoder, notes) if "voice" in self._trained else None

    def reply(self, entries: Sequence[SceneObject], question: str) -> str:
        """That of a model with the plain read-out."""
        features = seen_features(entries, [self._feature_3d(entry) for entry in entries])
        model = PlainModel(self._config, self._decoder, self._trained)
        return model.say(features, [entry.id for entry in entries], question)

    def run(
        self,
        prompt_objects: PromptObjects,
        sentence: Sentence,
        pose: Pose | None,
        writes: bool = True,
    ) -> tuple[Pointing, Written]:
        scene, keys = self.prefixes.of(prompt_objects)
        if writes:
            scene.predict()  # so that the upper layers read the prefix once, and not in each copy
        context = scene.copy()
        pointing = self._model.point(context, keys, prompt_objects, sentence, pose)
        return pointing, self._model.write(context, keys, pointing) if writes else Written("", [])
