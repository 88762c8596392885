import numpy as np
import pytest

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.data.bank.captures import Captures
from training.data.bank.looks import is_held_out, load_bank
from training.data.bank.pieces import labelled_pieces

MODELS = ModelSettings()


@pytest.fixture(scope="module")
def bank():
    return load_bank(MODELS, limit=3)


def test_the_bank_has_the_simulators_models_and_more_all_with_known_labels():
    labels = {piece.id: piece.label for piece in labelled_pieces()}
    simulated = {piece.id: piece.label for group in catalogue().values() for piece in group}
    assert simulated.items() <= labels.items()
    assert len(labels) >= 350
    assert set(labels.values()) <= load_vocabulary().things.keys()


def test_the_same_sixth_is_always_held_out():
    assert sum(is_held_out(f"model {number}") for number in range(6000)) == pytest.approx(1000, 0.1)
    # The published SHA-256 of "abc" starts ba7816bf8f01cfea, and that of "" e3b0c44298fc1c14.
    assert is_held_out("abc") == (0xBA7816BF8F01CFEA % 6 == 0)
    assert is_held_out("") == (0xE3B0C44298FC1C14 % 6 == 0)


def test_a_look_shows_its_own_model(bank):
    assert [look.label for look in bank.looks] == ["sofa", "armchair", "chair"]
    text = TextEncoder(Runtime(MODELS), MODELS.image_text_encoder)
    words = text.encode_labels(["sofa", "chair", "floor", "table", "bed"])
    sofa, _, oak_chair = bank.looks
    for index, look in enumerate((sofa, oak_chair)):
        for unit in (look.embedding, look.feature_3d):
            np.testing.assert_allclose(np.linalg.norm(unit, axis=1), [1, 1], atol=1e-4)
            assert (unit @ words.T).argmax(axis=1).tolist() == [index, index]
    assert (oak_chair.colors.shape, oak_chair.colors.dtype) == ((64, 3), np.uint8)
    red, green, blue = np.median(oak_chair.colors, axis=0)
    assert red > green > blue
    assert oak_chair.feature_2d.shape == (2, 384)
    assert {key: identity.partition("@")[0] for key, identity in bank.encoders.items()} == {
        "embedding": "siglip-base-patch16-224",
        "feature_2d": "dinov2-small",
        "feature_3d": "point-encoder",
    }


def test_a_damaged_capture_is_made_again_at_the_listed_size_and_then_reused(tmp_path):
    for export in Runtime(MODELS).cache_dir.glob("*.onnx"):  # exporting again would take long
        (tmp_path / export.name).symlink_to(export)
    captures, chair = Captures(ModelSettings(cache_dir=str(tmp_path))), catalogue()["chair"][0]
    first = captures.of(chair)
    np.testing.assert_allclose(np.ptp(first.points, axis=(0, 1)), chair.size, atol=0.02)
    (path,) = tmp_path.glob("bank-*/*")
    path.write_bytes(path.read_bytes()[:100])
    np.testing.assert_array_equal(captures.of(chair).points, first.points)
    written = path.stat().st_mtime_ns
    np.testing.assert_allclose(captures.of(chair).embedding, first.embedding, atol=1e-4)
    assert path.stat().st_mtime_ns == written
