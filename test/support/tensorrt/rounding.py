"""Running a graph's FP16 on a CPU.

ONNX Runtime alone would compute in FP32 and keep the digits, and so hide every overflow. Here each
FP16 tensor is rounded to FP16 as it is made. Sums inside one operator are still in FP32.
"""

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from scene_llm_ros.runtime.tensorrt.half import element_types

FLOAT, HALF = TensorProto.FLOAT, TensorProto.FLOAT16


def rounding_session(onnx_bytes):
    model = onnx.load_from_string(onnx_bytes)
    halves = {name for name, kind in element_types(model).items() if kind == HALF}
    for tensor in model.graph.initializer:
        if tensor.data_type == HALF:
            wide = numpy_helper.to_array(tensor).astype(np.float32)
            tensor.CopyFrom(numpy_helper.from_array(wide, tensor.name))
    nodes = [rounded for node in model.graph.node for rounded in _rounded(node, halves)]
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _rounded(original, halves):
    node = onnx.NodeProto()
    node.CopyFrom(original)
    if node.op_type == "Cast" and node.output[0] in halves:
        node = helper.make_node("Identity", node.input, node.output)
    node.output[:] = [f"{name}/exact" if name in halves else name for name in node.output]
    yield node
    for name in halves.intersection(original.output):
        yield helper.make_node("Cast", [f"{name}/exact"], [f"{name}/rounded"], to=HALF)
        # Two casts in a row may be cancelled, even with optimisation off.
        yield helper.make_node("Identity", [f"{name}/rounded"], [f"{name}/kept"])
        yield helper.make_node("Cast", [f"{name}/kept"], [name], to=FLOAT)
