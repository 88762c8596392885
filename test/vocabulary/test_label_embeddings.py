import logging
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import Mapper, MapperSettings, ModelSettings, open_recording
from scene_llm_ros.cache import cache_folder
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.mapping.naming import COLOR_PHRASES
from scene_llm_ros.perception.open_detector import QueryEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.vocabulary.things import load_vocabulary

LABELS = [thing.label for thing in load_vocabulary().things.values() if thing.is_mapped]


@pytest.fixture
def models(tmp_path):
    """An empty cache of labels, with the exports that there are."""
    for export in cache_folder().glob("*.onnx"):
        (tmp_path / export.name).symlink_to(export)
    return ModelSettings(cache_dir=str(tmp_path))


def encoder_of(models):
    return TextEncoder(Runtime(models), models.image_text_encoder)


def test_the_package_ships_the_embedding_of_every_name(models):
    shipped = set(encoder_of(models).shipped_labels.read())
    assert shipped == {*LABELS, *COLOR_PHRASES.values()}, "Run dev/embed_labels.py"


def test_the_open_detectors_queries_are_shipped_too(models):
    encoder = QueryEncoder(Runtime(models), MapperSettings().open_detector)
    labels = load_vocabulary().visible_labels
    assert set(encoder.shipped_labels.read()) == set(labels), "Run dev/embed_labels.py"
    sample = labels[::120]
    assert encoder.encode_labels(sample) == pytest.approx(encoder.encode(sample), abs=1e-3)


def test_shipped_embeddings_are_those_of_the_network(models):
    encoder, sample = encoder_of(models), LABELS[::120]
    for label, shipped in zip(sample, encoder.encode_labels(sample), strict=True):
        assert shipped @ encoder.encode(label) > 0.9995


def test_another_model_or_prompt_does_not_get_them(models):
    shipped = encoder_of(models).shipped_labels
    assert replace(shipped, model_digest="0123456789ab").read() == {}
    assert replace(shipped, prompt="a drawing of a {}").read() == {}


def test_only_a_new_label_is_embedded_once_even_over_a_damaged_cache(models, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    encoder = encoder_of(models)
    first = encoder.encode_labels(["mug", "gizmo"])
    assert np.array_equal(encoder_of(models).encode_labels(["gizmo", "mug"]), first[::-1])
    assert caplog.text.count("Embedding") == caplog.text.count("Embedding 1 labels") == 1
    (cached,) = tmp_path.glob("labels-*")
    cached.write_bytes(cached.read_bytes()[:100])
    assert np.array_equal(encoder.encode_labels(["mug", "gizmo"]), first)


def test_the_mapper_names_an_object_by_a_users_label(models, tmp_path, tote_recording):
    (tmp_path / "ours.yaml").write_text("joke book: {kind: book}")
    mapper = Mapper(models=replace(models, vocabulary=str(tmp_path / "ours.yaml")))
    for frame in open_recording(tote_recording):
        mapper.update(frame)
    mapper.finish()
    assert "joke book" in [entry.label for entry in mapper.snapshot().objects]
