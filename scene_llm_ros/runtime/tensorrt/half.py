"""Putting FP16 into an ONNX graph, which is the only place where TensorRT 11 looks for it.

Products of matrices run in FP16, and what merely moves or scales their results follows them.
Everything else stays in FP32: inputs, outputs, norms, softmax, sums, the residual stream, and
arithmetic on coordinates.
"""

from collections.abc import Iterable

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

FLOAT, HALF = TensorProto.FLOAT, TensorProto.FLOAT16
PRODUCTS = {"Conv", "MatMul"}
FOLLOWERS = {
    *("Add", "Div", "Erf", "MaxPool", "Mul", "Relu", "Sub", "Tanh"),
    *("Concat", "Gather", "Identity", "Pad", "Reshape", "Slice", "Transpose"),
}
SMALLEST, LARGEST = float(np.finfo(np.float16).tiny), float(np.finfo(np.float16).max)


def in_half_precision(model: onnx.ModelProto) -> onnx.ModelProto:
    """`model` has no branches, and its constants are initializers."""
    graph = model.graph
    tensors = _Tensors(model)
    delicate = _phases(graph) | _before_weights(graph) | _overflowing(graph)
    for original in graph.node:
        node = onnx.NodeProto()
        node.CopyFrom(original)
        wanted = FLOAT if delicate.intersection(node.output) else _precision(node, tensors)
        node.input[:] = [tensors.as_type(name, wanted) for name in node.input]
        tensors.add(node, wanted)
    halved = helper.make_graph(tensors.nodes, graph.name, graph.input, graph.output)
    result = helper.make_model(halved, opset_imports=model.opset_import)
    result.ir_version = model.ir_version
    result.graph.initializer.extend(tensors.initializers())
    return result


def element_types(model: onnx.ModelProto) -> dict[str, int]:
    """Every tensor's type. It is inferred on a copy that leaves the weights out."""
    graph = model.graph
    weights = [
        helper.make_tensor_value_info(t.name, t.data_type, t.dims) for t in graph.initializer
    ]
    bare = helper.make_graph(graph.node, graph.name, [*graph.input, *weights], graph.output)
    inferred = onnx.shape_inference.infer_shapes(
        helper.make_model(bare, opset_imports=model.opset_import)
    ).graph
    values = (*inferred.input, *inferred.value_info, *inferred.output)
    return {value.name: value.type.tensor_type.elem_type for value in values}


def _precision(node: onnx.NodeProto, tensors: "_Tensors") -> int:
    floats = [name for name in node.input if name in tensors.types]
    computed = {tensors.types[name] for name in floats if name not in tensors.constants}
    suits = node.op_type in PRODUCTS or (node.op_type in FOLLOWERS and computed == {HALF})
    return HALF if suits and all(map(tensors.fits_half, floats)) else FLOAT


def _phases(graph: onnx.GraphProto) -> set[str]:
    """Whatever leads to a sine or a cosine: a position's phase needs more digits than FP16 has."""
    phases: set[str] = set()
    for node in reversed(graph.node):
        if node.op_type in ("Cos", "Sin") or phases.intersection(node.output):
            phases.update(node.input)
    return phases


def _before_weights(graph: onnx.GraphProto) -> set[str]:
    """What no learned layer has touched, such as a cloud's covariances: small differences of
    large sums."""
    constants = {tensor.name for tensor in graph.initializer}
    learned: set[str] = set()
    for node in graph.node:
        has_weights = node.op_type in PRODUCTS and constants.intersection(node.input)
        if has_weights or learned.intersection(node.input):
            learned.update(node.output)
    return {name for node in graph.node for name in node.output} - learned


def _overflowing(graph: onnx.GraphProto) -> set[str]:
    """The residual stream, which grows from layer to layer, and squares."""
    normalised = {node.input[0] for node in graph.node if node.op_type == "LayerNormalization"}
    return {
        node.output[0]
        for node in graph.node
        if (node.op_type == "Add" and node.output[0] in normalised)
        or (node.op_type == "Mul" and node.input[0] == node.input[1])
    }


class _Tensors:
    """The new graph's nodes, and each floating-point tensor in the precisions that they need."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.types = {name: kind for name, kind in element_types(model).items() if kind == FLOAT}
        self.constants = {tensor.name: tensor for tensor in model.graph.initializer}
        self._outputs = {value.name for value in model.graph.output}
        self._names: dict[tuple[str, int], str] = {(name, FLOAT): name for name in self.types}

    def fits_half(self, name: str) -> bool:
        """False for a constant such as an attention mask's -1e38, or an epsilon."""
        if name not in self.constants:
            return True
        peak = float(np.abs(numpy_helper.to_array(self.constants[name])).max(initial=0))
        return peak == 0 or SMALLEST <= peak <= LARGEST

    def as_type(self, name: str, wanted: int) -> str:
        if name not in self.types:
            return name
        if (name, wanted) not in self._names:
            twin = self._names[name, wanted] = _half_name(name) if wanted == HALF else name
            if name not in self.constants:
                source = self._names[name, self.types[name]]
                self.nodes.append(
                    helper.make_node("Cast", [source], [twin], f"{twin}/cast", to=wanted)
                )
        return self._names[name, wanted]

    def add(self, node: onnx.NodeProto, precision: int) -> None:
        self.nodes.append(node)
        for index, name in enumerate(list(node.output)):
            if precision == HALF and name in self.types:
                self.types[name] = HALF
                del self._names[name, FLOAT]
                node.output[index] = self._names[name, HALF] = _half_name(name)
                if name in self._outputs:
                    self.as_type(name, FLOAT)

    def initializers(self) -> Iterable[TensorProto]:
        used = {name for node in self.nodes for name in node.input} | self._outputs
        for name, tensor in self.constants.items():
            if name in used:
                yield tensor
            if _half_name(name) in used:
                halved = numpy_helper.to_array(tensor).astype(np.float16)
                yield numpy_helper.from_array(halved, _half_name(name))


def _half_name(name: str) -> str:
    return f"{name}/fp16"
