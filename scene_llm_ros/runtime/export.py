"""Exporting a graph to ONNX, once."""

import gc
import logging
import warnings
from pathlib import Path

import numpy as np

from scene_llm_ros.files import replacing
from scene_llm_ros.runtime.graph import Graph

OPSET = 17  # the first with LayerNormalization as one operator

log = logging.getLogger(__name__)


def exported(graph: Graph, cache_dir: Path) -> Path:
    """The graph's ONNX file, which is made if the cache lacks it."""
    path = cache_dir / f"{graph.key}.onnx"
    if not path.is_file():
        log.info("Exporting %s from %s to ONNX, once", graph.name, graph.model.name)
        with replacing(path) as draft:
            _write(graph, draft)
        gc.collect()  # the tracer leaves the weights in reference cycles
    return path


def _write(graph: Graph, path: Path) -> None:
    import torch

    # A free axis has a size of two, since the tracer may treat an axis of one as broadcast.
    examples = tuple(
        torch.from_numpy(np.zeros([2 if side < 0 else side for side in shape], dtype))
        for shape, dtype in graph.inputs.values()
    )
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of every shape that it fixes
        torch.onnx.export(
            graph.module(),
            examples,
            str(path),
            input_names=list(graph.inputs),
            output_names=list(graph.outputs),
            dynamic_axes=_free_axes(graph),
            opset_version=OPSET,
            dynamo=False,  # the one exporter that both torch 2.5 and the newest have
        )


def _free_axes(graph: Graph) -> dict[str, dict[int, str]]:
    axes = {
        name: {
            axis: f"{name}_{axis}" if axis else "batch"
            for axis, side in enumerate(shape)
            if side < 0
        }
        for name, (shape, _) in graph.inputs.items()
    }
    if any(0 in free for free in axes.values()):
        axes |= {name: {0: "batch"} for name in graph.outputs}
    return {name: free for name, free in axes.items() if free}
