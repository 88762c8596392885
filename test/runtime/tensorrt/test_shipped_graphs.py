"""Every real graph, as TensorRT would be given it, against what the parser of 10.3 accepts."""

import numpy as np
import pytest

from scene_llm_ros.api import MapperSettings, ModelSettings, ReasonerSettings
from scene_llm_ros.cli.prepare import network_steps
from scene_llm_ros.runtime.export import as_onnx
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.parity import sample_pictures
from scene_llm_ros.runtime.tensorrt.half import HALF, PRODUCTS, element_types, in_half_precision
from support.tensorrt.operators import refusals

STEPS = network_steps(MapperSettings(), ReasonerSettings(), ModelSettings())


class Collector(Runtime):
    """Keeps the graphs, and loads none."""

    def __init__(self):
        super().__init__(ModelSettings(backend="cpu"))
        self.graphs = []

    def load(self, graph):
        self.graphs.append(graph)
        return lambda *_: [np.zeros((1, 1), np.float32)] * len(graph.outputs)


@pytest.fixture(params=STEPS)
def collector(request):
    collector = Collector()
    STEPS[request.param](collector)
    assert collector.graphs
    return collector


def test_the_parser_takes_both_precisions_and_the_products_are_in_half(collector):
    for graph in collector.graphs:
        whole = as_onnx(graph)
        half = in_half_precision(whole)
        assert refusals(whole) == refusals(half) == []
        types = element_types(half)
        products = [types[node.output[0]] for node in half.graph.node if node.op_type in PRODUCTS]
        assert len(products) - products.count(HALF) <= 2  # those of coordinates


def test_the_samples_lie_within_the_profile(collector):
    for graph in collector.graphs:
        for inputs in graph.sample_inputs(sample_pictures()):
            for name, array in zip(graph.inputs, inputs, strict=True):
                if name not in ("fine", "middle", "coarse"):  # from the encoder, which is not run
                    least, _, most = map(np.array, graph.shape_range(name))
                    assert np.all((least <= array.shape) & (array.shape <= most))
                    assert array.dtype == graph.inputs[name][1]
