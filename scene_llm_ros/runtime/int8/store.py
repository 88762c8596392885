"""Making a graph's 8-bit form, once."""

import logging
from pathlib import Path

from scene_llm_ros.files import replacing
from scene_llm_ros.runtime.export import as_onnx
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.int8.blocks import quantise_in_blocks
from scene_llm_ros.runtime.parity import sample_pictures

VERSION = 1  # raise it when the method changes, so that cached files are made again

log = logging.getLogger(__name__)


def quantised(graph: Graph, cache_dir: Path) -> Path:
    """The graph's ONNX file with 8-bit linear layers, which is made if the cache lacks it."""
    path = cache_dir / f"{graph.key}-int8-{VERSION}.onnx"
    if not path.is_file():
        from scene_llm_ros.runtime.int8.linear import quantise_linear_layers

        log.info("Exporting %s from %s in 8 bits, once", graph.name, graph.model.name)
        model = as_onnx(graph, quantise_in_blocks if graph.int8 == "blockwise" else None)
        if graph.int8 == "calibrated":
            quantise_linear_layers(model, graph.sample_inputs(sample_pictures()))
        with replacing(path) as draft:
            draft.write_bytes(model.SerializeToString())
    return path
