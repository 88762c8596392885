"""A small random BLIP against transformers, with the real one's tokenizer."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

from scene_llm_ros.api import ModelSettings, ReasonerSettings
from scene_llm_ros.language.vision import blip
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

SMALL = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 4}
SMALL |= {"num_hidden_layers": 2, "initializer_range": 0.2}
RGB = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blip")
    config = transformers.BlipConfig(
        text_config=SMALL, vision_config=SMALL | {"image_size": 64, "patch_size": 8}
    )
    torch.manual_seed(0)
    network = transformers.BlipForQuestionAnswering(config).eval()
    for weight in network.parameters():
        weight.data += 0.2 * torch.randn_like(weight)
    network.save_pretrained(folder)
    real = fetch_model(ReasonerSettings().vqa_model, "vqa_model")
    shutil.copy(real.folder / "tokenizer.json", folder)
    statistics = {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    (folder / "preprocessor_config.json").write_text(json.dumps(statistics))
    return network, folder


@pytest.mark.parametrize("said", [(), (2748, 2053)])
def test_a_picture_and_a_question_give_the_logits_of_transformers(reference, monkeypatch, said):
    monkeypatch.setattr(blip, "SIDE", 1.0)
    network, folder = reference
    models = ModelSettings(backend="cpu", int8=False, cache_dir=str(folder / "cache"))
    model = blip.Blip(Runtime(models), str(folder))
    found = model.log_chances(model.ask(model.tower.see(RGB), "Is it empty?"), said)

    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    pieces = tokenizer("Is it empty?", return_tensors="pt").input_ids
    with torch.no_grad():
        picture = network.vision_model(torch.tensor(RGB / 127.5 - 1).permute(2, 0, 1)[None].float())
        question = network.text_encoder(input_ids=pieces, encoder_hidden_states=picture[0])
        answer = torch.tensor([[network.config.text_config.bos_token_id, *said]])
        logits = network.text_decoder(input_ids=answer, encoder_hidden_states=question[0]).logits
    assert np.abs(found - logits[0, -1].log_softmax(0).numpy()).max() < 5e-3
