"""Linear layers with 8-bit weights, whose inputs are quantised as they come.

A few channels of a transformer are far larger than the rest, and would take up the whole range. So
each channel is first scaled, as in SmoothQuant (Xiao et al., 2023), by what samples show of it.
"""

from collections.abc import Sequence

import numpy as np
import onnx
from onnx import helper, numpy_helper

from scene_llm_ros.runtime.graph import Inputs
from scene_llm_ros.runtime.int8.watching import Seen, watch

# Without VNNI, x86 adds two products in 16 bits, which larger weights would overflow.
LARGEST_WEIGHT = 64
SMOOTHING = 0.5  # the share of a channel's excess that its weights take on
MAX_ERROR = 0.05  # of a layer's output. One that would lose more stays in FP32
MIN_WIDTH = 96  # in a narrower layer, quantising costs what it saves
OWN_OPERATORS = "com.microsoft"


def quantise_linear_layers(model: onnx.ModelProto, samples: Sequence[Inputs]) -> None:
    """`model` is changed in place."""
    graph = model.graph
    constants = {tensor.name: tensor for tensor in graph.initializer}
    readers: dict[str, list[onnx.NodeProto]] = {}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in constants:
            sides = constants[node.input[1]].dims
            if len(sides) == 2 and min(sides) >= MIN_WIDTH:
                readers.setdefault(node.input[0], []).append(node)
    replaced: dict[str, list[onnx.NodeProto]] = {}
    for source, seen in watch(model, list(readers), samples).items():
        weights = [numpy_helper.to_array(constants[node.input[1]]) for node in readers[source]]
        gains = _gains(seen, np.hstack(weights))
        if _error(seen, gains, np.hstack(weights)) > MAX_ERROR:
            continue
        added = {f"{source}/gains": gains}
        nodes = [helper.make_node("Mul", [source, *added], [f"{source}/even"])]
        for node, weight in zip(readers[source], weights, strict=True):
            name = node.output[0]
            added[f"{name}/int8"], added[f"{name}/steps"] = _rounded(weight / gains[:, None])
            operands = [f"{source}/even", f"{name}/int8", f"{name}/steps"]
            product = helper.make_node("DynamicQuantizeMatMul", operands, [name], name)
            product.domain = OWN_OPERATORS
            replaced[name], nodes = [*nodes, product], []
        graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in added.items())
    nodes = [new for node in graph.node for new in replaced.get(node.output[0], [node])]
    used = {name for node in nodes for name in node.input}
    kept = [tensor for tensor in graph.initializer if tensor.name in used]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, kept))
    if all(opset.domain != OWN_OPERATORS for opset in model.opset_import):
        model.opset_import.append(helper.make_opsetid(OWN_OPERATORS, 1))


def _gains(seen: Seen, weights: np.ndarray) -> np.ndarray:
    reach, sizes = np.maximum(seen.high, -seen.low), np.abs(weights).max(axis=1)
    # A channel that the samples left quiet may be loud in another picture.
    reach, sizes = np.maximum(reach, np.median(reach) / 2 + 1e-6), np.maximum(sizes, 1e-6)
    return (sizes ** (1 - SMOOTHING) / reach**SMOOTHING).astype(np.float32)


def _rounded(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers, and for each output what one of them is worth."""
    steps = np.maximum(np.abs(weights).max(axis=0), 1e-12) / LARGEST_WEIGHT
    return np.rint(weights / steps).astype(np.int8), steps.astype(np.float32)


def _error(seen: Seen, gains: np.ndarray, weights: np.ndarray) -> float:
    """Of the usual row: the few loud ones would hide what the others lose."""
    step = max(float((seen.high * gains).max() - (seen.low * gains).min()), 1e-12) / 255
    whole, steps = _rounded(weights / gains[:, None])
    exact = seen.rows @ weights
    found = (np.rint(seen.rows * gains / step) * step) @ (whole * steps)
    lengths = np.linalg.norm(exact, axis=1) + 1e-12
    return float(np.median(np.linalg.norm(found - exact, axis=1) / lengths))
