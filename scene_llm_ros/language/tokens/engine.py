"""Running a trained token model: pointing and then writing, or talking."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
import torch

from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.language.tokens.backbone import fastest_dtype
from scene_llm_ros.language.tokens.cast import Cast
from scene_llm_ros.language.tokens.checkpoint import WEIGHTS, check_identities
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.evidence import gather
from scene_llm_ros.language.tokens.findings import MAX_WRITTEN, findings_text
from scene_llm_ros.language.tokens.model import TokenModel
from scene_llm_ros.language.tokens.outcome import Pointing, Written
from scene_llm_ros.language.tokens.plain import PlainModel
from scene_llm_ros.language.tokens.prefixes import Continuation, Prefixes, ReadScene
from scene_llm_ros.language.tokens.projectors import seen_features
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.language.tokens.tagger import reading_of
from scene_llm_ros.language.tokens.weights import load_weights, merge_lora, new_model
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings, ReasonerSettings

MAX_REPLY_TOKENS = 12


class Engine:
    def __init__(
        self, folder: Path, config: TokenConfig, settings: ReasonerSettings, models: ModelSettings
    ) -> None:
        self._runtime, self._settings = Runtime(models), settings
        base = fetch_model(settings.base_model or config.base_model, "language_model")
        check_identities(config, {"base_model": base.identity})
        on_cpu = self._runtime.backend == "cpu"
        if on_cpu:
            torch.set_num_threads(self._runtime.threads)
        self.model = new_model(config, base, fastest_dtype(on_cpu))
        load_weights(self.model, folder / WEIGHTS)
        merge_lora(self.model)
        self.model.eval().to("cpu" if on_cpu else "cuda")
        self._features: WeakKeyDictionary[Voxels, np.ndarray] = WeakKeyDictionary()

    @property
    def _pointing(self) -> TokenModel:
        assert isinstance(self.model, TokenModel)
        return self.model

    @cached_property
    def prefixes(self) -> Prefixes:
        return Prefixes(self._pointing, self._feature_3d)

    @cached_property
    def point_encoder(self) -> PointEncoder:
        encoder = PointEncoder(self._runtime, self._settings.point_encoder)
        check_identities(self.model.config, {"feature_3d": encoder.identity})
        return encoder

    def _feature_3d(self, entry: SceneObject) -> np.ndarray | None:
        if entry.voxels is None:
            return None
        if entry.voxels not in self._features:
            self._features[entry.voxels] = self.point_encoder.encode(entry.voxels)
        return self._features[entry.voxels]

    def say(self, notes: str) -> str | None:
        voice = self._pointing.voice
        return voice.say(notes) if voice else None

    def reply(self, entries: Sequence[SceneObject], question: str) -> str:
        """That of a model with the plain read-out."""
        assert isinstance(self.model, PlainModel)
        features = seen_features(entries, [self._feature_3d(entry) for entry in entries])
        return self.model.say(features, [entry.id for entry in entries], question)

    @torch.inference_mode()
    def run(
        self, cast: Cast, sentence: Sentence, pose: Pose | None, writes: bool = True
    ) -> tuple[Pointing, Written]:
        model, scene = self._pointing, self.prefixes.of(cast)
        continuation = Continuation(model, scene)
        question = model.question(sentence, cast, scene.slots)
        tags = model.tag([question], [continuation.feed(question.embeddings, writes)[0]])
        evidence = gather(cast, sentence, reading_of(tags, 0, sentence), pose)
        pointed = model.point(cast, [evidence], tags, scene.keys)
        rank, truth = pointed.rank[0].softmax(0).cpu().numpy(), pointed.truth[0].exp().cpu().numpy()
        pointing = Pointing(cast, sentence, evidence, rank, truth, pointed.present.exp().item())
        return pointing, self._write(pointing, scene, continuation) if writes else Written("", [])

    def _write(self, pointing: Pointing, scene: ReadScene, continuation: Continuation) -> Written:
        model, backbone, found = self._pointing, self.model.backbone, pointing.found
        fed = backbone.embed(backbone.pieces(findings_text(len(found), *pointing.facts)))
        pieces: list[int] = []
        slots: list[int] = []
        for _ in range(MAX_REPLY_TOKENS):
            waiting = [slot for slot in found[:MAX_WRITTEN] if slot not in slots]
            if slots and not waiting:  # IDs end a reply, so another pass could only say "stop"
                break
            due = scene.slots == next(iter(waiting), -1)
            state = continuation.feed(fed)[1][-1:]
            token = int(model.next_logits(state, scene.keys, due[None]).argmax())
            if token == backbone.stop:
                break
            if token < len(backbone.table):
                pieces.append(token)
                fed = backbone.embed([token])
            else:
                slots.append(token - len(backbone.table))
                fed = model.projectors.identifiers(scene.slots[slots[-1:]])
        return Written(backbone.tokenizer.decode(pieces), slots)
