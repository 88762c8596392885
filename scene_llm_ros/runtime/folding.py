"""Working out whatever in an export is constant, so that TensorRT's parser need not.

The tracer leaves branches on ranks, bicubic resizing of weights and one-hot arithmetic on shapes.
TensorRT refuses some of these, and none of them depends on an input's values.
"""

import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

# These would wrap each linear layer in reshapes, which hide attention from TensorRT's own fusions.
UNWANTED_FUSIONS = ["MatMulAddFusion"]


def folded(export: Path) -> onnx.ModelProto:
    """The same function, in standard operators, with every constant an initializer."""
    with tempfile.TemporaryDirectory(prefix="scene-llm-") as folder:
        scratch = Path(folder) / export.name
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        # The levels above this one bring in ONNX Runtime's own operators.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(scratch)
        options.add_session_config_entry("session.disable_prepacking", "1")
        onnxruntime.InferenceSession(
            str(export), options, ["CPUExecutionProvider"], disabled_optimizers=UNWANTED_FUSIONS
        )
        model = onnx.load(scratch)
    standard = [opset for opset in model.opset_import if not opset.domain]
    del model.opset_import[:]
    model.opset_import.extend(standard)
    _look_up_one_hots(model.graph)
    _drop_plain_reductions(model.graph)
    return model


def _look_up_one_hots(graph: onnx.GraphProto) -> None:
    """`repeat_interleave` exports as a OneHot that makes a shape, which only a Gather may do."""
    constants = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "OneHot" and all(name in constants for name in node.input[:2]):
            indices, depth = (numpy_helper.to_array(constants[name]) for name in node.input[:2])
            axis = next((item.i for item in node.attribute if item.name == "axis"), -1)
            hot = np.eye(int(depth.item()), dtype=np.int64)[indices.astype(np.int64)]
            table = numpy_helper.from_array(np.moveaxis(hot, -1, axis), f"{node.output[0]}_hot")
            graph.initializer.append(table)
            off_and_on = node.input[2]
            node.CopyFrom(
                helper.make_node("Gather", [off_and_on, table.name], node.output, node.name)
            )


def _drop_plain_reductions(graph: onnx.GraphProto) -> None:
    """ONNX Runtime spells out the default, and early parsers refuse the attribute at any value."""
    for node in graph.node:
        if node.op_type == "ScatterND" and all(item.s == b"none" for item in node.attribute):
            del node.attribute[:]
