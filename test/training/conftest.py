import shutil

import pytest
import torch
from transformers import GPT2Config, GPT2LMHeadModel

from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.runtime.hub import fetch_model


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """A small language model of another architecture than the shipped one."""
    folder = tmp_path_factory.mktemp("small-gpt2")
    torch.manual_seed(0)
    config = GPT2Config(vocab_size=49152, n_embd=32, n_layer=2, n_head=2, eos_token_id=2)
    GPT2LMHeadModel(config).save_pretrained(folder, max_shard_size="1MB")
    shipped = fetch_model(TokenConfig().base_model, "language_model")
    shutil.copy(shipped.folder / "tokenizer.json", folder)
    return folder
