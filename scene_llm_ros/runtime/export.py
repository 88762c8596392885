"""Writing a graph as ONNX, once."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from scene_llm_ros.errors import ModelError
from scene_llm_ros.files import replacing
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.tensors import Tensor, steps_to

if TYPE_CHECKING:
    import onnx

OPSET, IR_VERSION = 17, 8  # the first with LayerNormalization as one operator
MAX_BYTES = 2**31 - 2**24  # of the weights in one protocol buffer

log = logging.getLogger(__name__)


def exported(graph: Graph, cache_dir: Path) -> Path:
    """The graph's ONNX file, which is made if the cache lacks it."""
    path = cache_dir / f"{graph.key}.onnx"
    if not path.is_file():
        log.info("Exporting %s from %s to ONNX, once", graph.name, graph.model.name)
        model = as_onnx(graph)
        with replacing(path) as draft:
            draft.write_bytes(model.SerializeToString())
    return path


def as_onnx(
    graph: Graph, rewrite: Callable[[Sequence[Tensor]], None] | None = None
) -> onnx.ModelProto:
    """An operator that is not a standard one is named as `domain:Operator`."""
    from onnx import TensorProto, helper, numpy_helper

    inputs, outputs = graph.traced()
    if rewrite:
        rewrite(outputs)
    steps = steps_to(outputs)
    constants = {id(own): own for s in steps for own in s.operands if not isinstance(own, Tensor)}
    if sum(array.nbytes for array in constants.values()) > MAX_BYTES:
        raise ModelError(f"{graph.model.name} is too large: an ONNX file holds 2 GB of weights.")
    names = {id(step): f"{step.operator}_{number}" for number, step in enumerate(steps)}
    names |= {key: f"constant_{number}" for number, key in enumerate(constants)}
    names |= zip(map(id, (*inputs, *outputs)), (*graph.inputs, *graph.outputs), strict=True)
    nodes = []
    for step in steps:
        (domain, _, operator), name = step.operator.rpartition(":"), names[id(step)]
        operands = [names[id(own)] for own in step.operands]
        nodes.append(
            helper.make_node(operator, operands, [name], name, domain=domain, **step.attributes)
        )
    given = [
        helper.make_tensor_value_info(
            name,
            helper.np_dtype_to_tensor_dtype(np.dtype(dtype)),
            [f"{name}_{axis}" if side < 0 else side for axis, side in enumerate(shape)],
        )
        for name, (shape, dtype) in graph.inputs.items()
    ]
    made = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in graph.outputs]
    versions = {node.domain: 1 for node in nodes} | {"": OPSET}
    model = helper.make_model(
        helper.make_graph(nodes, graph.name, given, made),
        opset_imports=[helper.make_opsetid(*own) for own in versions.items()],
        ir_version=IR_VERSION,
    )
    for key, array in constants.items():
        model.graph.initializer.append(numpy_helper.from_array(array, names[key]))
    return model
