"""The CPU back end: a graph's cached export, run by ONNX Runtime."""

import logging
from pathlib import Path

import numpy as np
import onnxruntime

from scene_llm_ros.runtime.export import exported
from scene_llm_ros.runtime.graph import Graph

log = logging.getLogger(__name__)


class OnnxNetwork:
    runs_on = "ONNX Runtime FP32"

    def __init__(self, graph: Graph, cache_dir: Path, threads: int) -> None:
        path = exported(graph, cache_dir)
        try:
            self._session = _open(path, threads)
        except Exception:  # ONNX Runtime's errors derive straight from Exception
            log.warning("The cached %s is damaged", path)
            path.unlink()
            self._session = _open(exported(graph, cache_dir), threads)
        self._input_names = tuple(graph.inputs)

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        return list(self._session.run(None, dict(zip(self._input_names, inputs, strict=True))))

    def resident(self, *inputs: np.ndarray) -> list[np.ndarray]:
        return self(*inputs)


def _open(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Each network has its own pool, and one that spins after its turn starves the next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
