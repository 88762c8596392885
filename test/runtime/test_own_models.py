"""Small random models, in the other shapes that users may have, against transformers."""

import json

import numpy as np
import pytest
import torch
import transformers

from scene_llm_ros.api import ModelError
from scene_llm_ros.bench.baseline import Normalise
from scene_llm_ros.encoders.bert import mean_of_tokens
from scene_llm_ros.perception.detr import detr
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.onnx_backend import unoptimised
from scene_llm_ros.runtime.torch_backend import TorchNetwork

RESNET = {"embedding_size": 8, "hidden_sizes": [8, 16, 32, 32], "depths": [1, 2, 1, 1]}
SMALL_DETR = {"d_model": 32, "encoder_layers": 1, "decoder_layers": 2, "init_std": 0.2}
SMALL_BERT = {"hidden_size": 24, "num_hidden_layers": 2, "vocab_size": 50, "initializer_range": 0.3}


def saved(network, folder, **options):
    network.save_pretrained(folder, **options)
    statistics = {"image_mean": [0.4, 0.5, 0.6], "image_std": [0.2, 0.3, 0.4]}
    (folder / "preprocessor_config.json").write_text(json.dumps(statistics))
    return Model("own", folder)


def assert_both_back_ends_give(expected, graph, *inputs):
    for network in (unoptimised(graph), TorchNetwork(graph, "cpu")):
        for found, truth in zip(network(*inputs), expected, strict=True):
            assert np.abs(found - truth.detach().numpy()).max() < 1e-3


def detr_graph(model):
    return Graph(model, detr, {"rgb": ((1, 70, 100, 3), "float32")}, ("scores", "boxes"), (100, 70))


def random_detr(**options):
    torch.manual_seed(0)
    config = transformers.DetrConfig(use_pretrained_backbone=False, **SMALL_DETR, **options)
    network = transformers.DetrForObjectDetection(config).eval()
    for name, buffer in network.named_buffers():  # timm starts some at zero, which hides a branch
        if name.endswith(".weight"):
            buffer.uniform_(0.5, 1)
    return network


@pytest.mark.parametrize(
    "options",
    [
        {"backbone": "resnet18"},
        {"backbone": "resnet26", "dilation": True},
        {
            "backbone": None,
            "use_timm_backbone": False,
            "backbone_config": transformers.ResNetConfig(**RESNET),
        },
    ],
    ids=["basic blocks", "dilated", "without timm"],
)
def test_a_detr_on_another_resnet_gives_the_boxes_of_transformers(options, tmp_path):
    network = random_detr(**options)
    model, rgb = saved(network, tmp_path), 255 * torch.rand(1, 70, 100, 3)
    output = network(Normalise(model)(rgb))
    expected = output.logits.softmax(-1)[..., :-1], output.pred_boxes
    assert_both_back_ends_give(expected, detr_graph(model), rgb.numpy())


def test_a_detr_that_would_be_run_wrongly_is_refused(tmp_path):
    model = saved(random_detr(backbone="seresnet18"), tmp_path)
    with pytest.raises(ModelError, match="seresnet18, and a plain ResNet is needed"):
        detr_graph(model).traced()


@pytest.mark.parametrize("kind", ["BertForMaskedLM", "MPNetModel"])
def test_a_sentence_encoder_in_shards_gives_the_mean_of_transformers(kind, tmp_path):
    torch.manual_seed(0)
    architecture = getattr(transformers, kind)
    network = architecture(architecture.config_class(intermediate_size=16, **SMALL_BERT)).eval()
    model, tokens = saved(network, tmp_path, max_shard_size="40KB"), torch.randint(2, 50, (2, 128))
    assert len(model.weight_paths) > 1
    expected = torch.nn.functional.normalize(network.base_model(tokens).last_hidden_state.mean(1))
    inputs = {"positions": ((1, -1), "int64"), "tokens": ((-1, -1), "int64")}
    graph = Graph(model, mean_of_tokens, inputs, ("embedding",))
    assert_both_back_ends_give([expected], graph, np.arange(128)[None], tokens.numpy())
