"""The token model that answers, against the one that learns."""

import numpy as np
import pytest
import torch

from scene_llm_ros.api import ModelSettings, ReasonerSettings
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens import voice
from scene_llm_ros.language.tokens.checkpoint import (
    WEIGHTS,
    checkpoint_folder,
    read_config,
    read_weights,
)
from scene_llm_ros.language.tokens.decoders.onnx_decoder import OnnxDecoder
from scene_llm_ros.language.tokens.decoders.torch_decoder import TorchDecoder
from scene_llm_ros.language.tokens.model import TokenModel
from scene_llm_ros.language.tokens.projectors import features_of
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.tagger import reading_of
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.parity import relative_error
from support import study
from training.learning.model.weights import load_weights, new_model
from training.learning.packing import run_packed

pytestmark = pytest.mark.xdist_group("same model")
FOLDER = checkpoint_folder("")
CONFIG = read_config(FOLDER)
TRAINED = read_weights(FOLDER, CONFIG)


@pytest.fixture(scope="module")
def base():
    return fetch_model(CONFIG.base_model, "language_model")


@pytest.fixture(scope="module")
def learner(base):
    model = new_model(CONFIG, base, torch.float32).eval().requires_grad_(False)
    load_weights(model, FOLDER / WEIGHTS)
    return model


@pytest.mark.parametrize("text", ["the red mug between <OBJ021> and the chair", "all tall things"])
def test_numpy_points_and_writes_as_torch_does(learner, text):
    snapshot = snapshot_from_rows(study.ROWS, "study")
    scene_index = Indexer(ReasonerSettings(), ModelSettings()).index_of(snapshot)
    prompt_objects = PromptObjects(scene_index, scene_index.layout.objects, lambda _: None)
    sentence, slots = Sentence(text, scene_index.nouns), torch.arange(len(prompt_objects.rows))
    features = features_of(
        prompt_objects, [None, *np.random.default_rng(0).normal(size=(len(slots) - 1, 768))]
    )
    model = TokenModel(CONFIG, TorchDecoder(learner.backbone), TRAINED)
    context, keys = model.read(prompt_objects, features)
    pointing = model.point(context, keys, prompt_objects, sentence, None)

    prefix, question = (
        learner.prefix(prompt_objects, features, slots),
        learner.question(sentence, prompt_objects, slots),
    )
    states, last = run_packed(learner.backbone, [prefix.embeddings, question.embeddings], True)
    tags, their_keys = learner.tag([question], states[1:]), learner.keys(prefix, states[0])
    pointed = learner.point(prompt_objects, [pointing.evidence], tags, their_keys)
    ours, theirs = pointing.evidence.reading, reading_of(tags.of(0), sentence)
    assert (ours.roles, ours.landmarks, ours.many) == (theirs.roles, theirs.landmarks, theirs.many)
    assert ours.confidence == pytest.approx(theirs.confidence, abs=1e-3)
    assert np.log(pointing.rank) == pytest.approx(pointed.rank[0].log_softmax(0).numpy(), abs=0.01)
    assert np.log(pointing.truth) == pytest.approx(pointed.truth[0].numpy(), abs=0.01)
    assert pointing.present == pytest.approx(pointed.present.exp().item(), abs=1e-3)
    logits = learner.next_logits(last[1][-1], their_keys, slots == 2).numpy()
    assert np.abs(model._logits(context.predict(), keys, 2) - logits).max() < 0.01


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-4), (True, 0.05)])
@pytest.mark.parametrize("speaking", [False, True])
def test_onnx_runtime_reads_as_transformers_does(base, learner, int8, tolerance, speaking):
    runtime = Runtime(ModelSettings(backend="cpu", int8=int8))
    results = []
    for decoder in (
        OnnxDecoder(runtime, base, CONFIG, TRAINED),
        TorchDecoder(learner.backbone, learner.voice),
    ):
        context = decoder.start(speaking)
        context.feed(decoder.embed(decoder.pieces(f"{voice.OPENING}a red mug B, on the table C")))
        context.copy().feed(decoder.embed(decoder.pieces(" which leaves the first as it was")))
        states = context.feed(decoder.embed(decoder.pieces(". This is a")))
        results.append((states, *(own[None] for own in context.predict())))
    assert max(map(relative_error, *results)) < tolerance
