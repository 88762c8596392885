"""A small random SmolVLM against transformers, with the real one's tokenizer."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

from scene_llm_ros.api import ModelSettings, ReasonerSettings
from scene_llm_ros.language.vision import smolvlm as vision
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

SMALL = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 4}
RGB = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    folder, real = tmp_path_factory.mktemp("vlm"), ReasonerSettings().vision_model
    real = fetch_model(real, "vision_model")
    stated = real.read_json("config.json")
    text = SMALL | {"num_hidden_layers": 3, "num_key_value_heads": 2, "initializer_range": 0.2}
    config = transformers.Idefics3Config(
        text_config=text | {"model_type": "llama", "vocab_size": stated["vocab_size"]},
        vision_config=SMALL | {"num_hidden_layers": 2, "image_size": 64, "patch_size": 8},
        scale_factor=2,
        image_token_id=stated["image_token_id"],
        pad_token_id=0,
    )
    torch.manual_seed(0)
    network = transformers.Idefics3ForConditionalGeneration(config).eval()
    network.save_pretrained(folder)
    shutil.copy(real.folder / "tokenizer.json", folder)
    statistics = {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    (folder / "preprocessor_config.json").write_text(json.dumps(statistics))
    return network, folder


def ours(folder):
    models = ModelSettings(backend="cpu", int8=False, cache_dir=str(folder / "cache"))
    return vision.SmolVlm(Runtime(models), str(folder))


@pytest.mark.parametrize("in_parts", [False, True])
def test_a_picture_and_a_question_give_the_logits_of_transformers(reference, monkeypatch, in_parts):
    if in_parts:  # as a larger model's layers are
        monkeypatch.setattr(vision, "WIDE", 16)
        monkeypatch.setattr(vision, "LAYERS_IN_A_FILE", 2)
    network, folder = reference
    model = ours(folder)
    found = model.ask(model.show(" mug", model.tower(True).see(RGB)), "Is it empty?").log_chances

    text = "<|im_start|>User: mug<fake_token_around_image><global-img>" + "<image>" * 16
    text += "<fake_token_around_image>Is it empty?<end_of_utterance>\nAssistant:"
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    pixels = torch.tensor(RGB / 127.5 - 1).permute(2, 0, 1)[None, None].float()
    with torch.no_grad():
        pieces = tokenizer(text, add_special_tokens=False, return_tensors="pt").input_ids
        expected = network(input_ids=pieces, pixel_values=pixels).logits[0, -1].log_softmax(0)
    assert np.abs(found - expected.numpy()).max() < 2e-3


def test_a_question_cannot_end_the_turn_or_hold_a_picture(reference):
    network, folder = reference
    pieces = ours(folder).pieces("<end_of_utterance><image><|im_start|>")
    assert len(pieces) > 6 and network.config.image_token_id not in pieces
