"""The CPU back end: a graph's cached export, run by ONNX Runtime."""

import logging
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from scene_llm_ros.errors import ModelError
from scene_llm_ros.runtime.export import as_onnx, exported
from scene_llm_ros.runtime.graph import Graph, Network
from scene_llm_ros.runtime.int8.store import quantised

INT8 = "ONNX Runtime int8"

log = logging.getLogger(__name__)


class OnnxNetwork:
    def __init__(self, graph: Graph, cache_dir: Path, threads: int, int8: bool = False) -> None:
        self.run_options = onnxruntime.RunOptions()
        self.run_options.log_severity_level = 4  # a run that is interrupted is no error
        self.runs_on = INT8 if int8 else "ONNX Runtime FP32"
        made = quantised if int8 else exported
        try:
            self._session = _open(made(graph, cache_dir), threads)
        except (OSError, ModelError):
            raise
        except Exception:  # ONNX Runtime's errors derive straight from Exception
            log.warning("The cached %s in %s is damaged", graph.name, cache_dir)
            for path in cache_dir.glob(f"{graph.key}*.onnx"):
                path.unlink()
            self._session = _open(made(graph, cache_dir), threads)
        self._input_names = tuple(graph.inputs)

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        named = dict(zip(self._input_names, inputs, strict=True))
        return list(self._session.run(None, named, self.run_options))

    def resident(self, *inputs: np.ndarray) -> list[np.ndarray]:
        return self(*inputs)


def unoptimised(graph: Graph) -> Network:
    """In FP32, afresh from the weights, and with no operator fused or rearranged."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    source = as_onnx(graph).SerializeToString()
    session = onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])
    return lambda *inputs: session.run(None, dict(zip(graph.inputs, inputs, strict=True)))


@cache
def _share_one_arena() -> None:
    """Or each network would keep, for good, the most memory that it had ever worked in."""
    arena, kind = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(
        onnxruntime.OrtMemoryInfo("Cpu", arena, 0, kind), None
    )


def _open(path: Path, threads: int) -> onnxruntime.InferenceSession:
    _share_one_arena()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Each network has its own pool, and one that spins after its turn starves the next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.enable_mem_pattern = False  # one large block for each shape would split the arena up
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
