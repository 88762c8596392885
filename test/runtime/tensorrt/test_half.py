"""The graphs that TensorRT is given: what is FP16 in them, and that its parser would take them."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from scene_llm_ros.runtime.export import exported
from scene_llm_ros.runtime.parity import relative_error, sample_pictures
from scene_llm_ros.runtime.tensorrt.backend import engine_source
from scene_llm_ros.runtime.tensorrt.half import element_types, in_half_precision
from scene_llm_ros.runtime.torch_backend import TorchNetwork
from support.tensorrt import small_graphs
from support.tensorrt.operators import refusals
from support.tensorrt.rounding import rounding_session


def error_of(graph, folder, precision="FP16"):
    session = rounding_session(engine_source(exported(graph, folder), precision))
    inputs = graph.samples(sample_pictures())[-1]
    found = session.run(None, dict(zip(graph.inputs, inputs, strict=True)))
    return max(map(relative_error, found, TorchNetwork(graph, "cpu")(*inputs)))


def test_products_are_in_half_and_norms_softmax_and_both_ends_are_not(encoder, exports):
    model = onnx.load_from_string(engine_source(exported(encoder, exports), "FP16"))
    onnx.checker.check_model(onnx.shape_inference.infer_shapes(model), full_check=True)
    types = element_types(model)

    def types_of(*operators):
        return {types[node.output[0]] for node in model.graph.node if node.op_type in operators}

    assert types_of("Conv", "MatMul") == {TensorProto.FLOAT16}
    assert types_of("LayerNormalization", "Softmax") == {TensorProto.FLOAT}
    assert types["rgb"] == types["features"] == TensorProto.FLOAT


def test_half_precision_costs_its_rounding_and_no_more(encoder, exports):
    assert error_of(encoder, exports, "FP32") < 1e-5 < error_of(encoder, exports) < 2e-3


def test_a_residual_stream_beyond_the_range_of_half_does_not_overflow(model, tmp_path):
    assert error_of(small_graphs.image_graph(model, small_graphs.encoder, 100_000), tmp_path) < 2e-3


def test_an_overflow_shows_on_the_cpu_as_it_would_on_a_gpu(model, tmp_path):
    assert (
        error_of(small_graphs.image_graph(model, small_graphs.encoder, 0, 200_000), tmp_path)
        == np.inf
    )


def test_the_phase_of_a_position_keeps_its_digits(decoder, exports):
    assert error_of(decoder, exports) < 2e-3  # the phases reach 1,000, where FP16's step is 0.5


def test_a_covariance_keeps_its_digits(model, tmp_path):
    assert error_of(small_graphs.image_graph(model, small_graphs.covariance), tmp_path) < 0.02


@pytest.mark.parametrize("factor", [1e-12, -1e30])
def test_a_constant_that_half_cannot_hold_is_not_halved(factor):
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, (1, 2)) for name in "xy")
    nodes = [helper.make_node("MatMul", "xw", "h"), helper.make_node("Mul", "hc", "y")]
    constants = [
        numpy_helper.from_array(np.eye(2, dtype=np.float32), "w"),
        numpy_helper.from_array(np.array(factor, np.float32), "c"),
    ]
    model = helper.make_model(
        helper.make_graph(nodes, "scaled", [x], [y], constants),
        opset_imports=[helper.make_opsetid("", 17)],
        ir_version=8,
    )
    session = rounding_session(in_half_precision(model).SerializeToString())
    (found,) = session.run(None, {"x": np.array([[1, 2]], np.float32)})
    assert found[0] / factor == pytest.approx([1, 2])


@pytest.mark.parametrize("precision", ["FP16", "FP32"])
def test_the_parser_takes_a_decoder_of_prompts(decoder, exports, precision):
    assert (
        refusals(onnx.load_from_string(engine_source(exported(decoder, exports), precision))) == []
    )
