import shutil

import numpy as np
import pytest
import torch
import transformers

from scene_llm_ros.api import ModelError, ModelSettings
from scene_llm_ros.encoders import phrase_store
from scene_llm_ros.encoders.phrase_store import PhraseStore
from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.torch_backend import TorchNetwork

NAME = "sentence-transformers/all-MiniLM-L12-v2"
TEXTS = ["sit", "It is too dark to read, I think!", "wipe a spill", "cut some paper", "on " * 90]


class TorchOnCpu(Runtime):
    def load(self, graph):
        return TorchNetwork(graph, "cuda" if torch.cuda.is_available() else "cpu")


class NoNetworks(Runtime):
    def load(self, graph):
        raise LookupError("a network was loaded")


def encoder_on(runtime, name=NAME):
    return SentenceEncoder(runtime(ModelSettings(backend="cpu")), name)


@pytest.fixture(scope="module")
def encoder():
    return encoder_on(Runtime)


@pytest.mark.parametrize("runtime", [Runtime, TorchOnCpu])
def test_texts_of_any_length_embed_as_a_padded_batch_does_in_transformers(runtime):
    batch = transformers.AutoTokenizer.from_pretrained(NAME)(
        TEXTS, padding=True, return_tensors="pt"
    )
    with torch.no_grad():
        tokens = transformers.AutoModel.from_pretrained(NAME)(**batch).last_hidden_state
    expected = torch.nn.functional.normalize((tokens * batch.attention_mask[..., None]).sum(1))
    assert np.abs(encoder_on(runtime).encode(TEXTS) - expected.numpy()).max() < 1e-3


def test_a_damaged_tokenizer_is_named(encoder, tmp_path):
    shutil.copy(encoder.model.folder / "config.json", tmp_path)
    (tmp_path / "model.safetensors").touch()
    (tmp_path / "tokenizer.json").write_text("{")
    with pytest.raises(ModelError, match=r"tokenizer\.json .* is damaged"):
        encoder_on(Runtime, str(tmp_path)).encode(["sit"])


def test_stored_phrases_come_back_the_same_without_the_network(encoder, tmp_path):
    first = PhraseStore(encoder, tmp_path).vectors(TEXTS)
    assert np.abs(first - encoder.encode(TEXTS)).max() < 1e-3
    assert (PhraseStore(encoder_on(NoNetworks), tmp_path).vectors(TEXTS[::-1]) == first[::-1]).all()


def test_what_a_user_says_is_not_stored(encoder, tmp_path):
    PhraseStore(encoder, tmp_path).passing(["I have a headache"])
    assert not list(tmp_path.iterdir())


def test_a_damaged_store_is_made_again(encoder, tmp_path):
    first = PhraseStore(encoder, tmp_path).vectors(TEXTS)
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-9])
    assert (PhraseStore(encoder, tmp_path).vectors(TEXTS) == first).all()


def test_a_store_that_cannot_be_written_still_answers(encoder, tmp_path, caplog):
    assert len(PhraseStore(encoder, tmp_path / "gone").vectors(TEXTS)) == len(TEXTS)
    assert "Cannot write" in caplog.text


def test_a_full_store_forgets_its_oldest_phrases(encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(phrase_store, "MAX_PHRASES", 2)
    assert len(PhraseStore(encoder, tmp_path).vectors(TEXTS)) == len(TEXTS)
    stored = PhraseStore(encoder_on(NoNetworks), tmp_path)
    stored.vectors(TEXTS[-2:])
    with pytest.raises(LookupError):
        stored.vectors(TEXTS[:1])
