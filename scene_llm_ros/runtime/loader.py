"""Choosing a back end, and loading networks on it."""

import logging
import os

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.runtime.gpu import find_gpu
from scene_llm_ros.runtime.graph import Graph, Network
from scene_llm_ros.settings import ModelSettings

log = logging.getLogger(__name__)


class Runtime:
    def __init__(self, settings: ModelSettings) -> None:
        self.backend = _choose_backend(settings.backend)
        self._threads = settings.threads or len(os.sched_getaffinity(0))
        self.cache_dir = cache_folder(settings.cache_dir)

    def load(self, graph: Graph) -> Network:
        if self.backend == "cuda":
            from scene_llm_ros.runtime.torch_backend import TorchNetwork

            return TorchNetwork(graph, "cuda")
        from scene_llm_ros.runtime.onnx_backend import OnnxNetwork

        try:
            return OnnxNetwork(graph, self.cache_dir, self._threads)
        except OSError as error:
            raise ModelError(f"Cannot write to {self.cache_dir}: {error.strerror}.") from error


def _choose_backend(wanted: str) -> str:
    if wanted == "cpu":
        return "cpu"
    gpu = find_gpu()
    if gpu.name:
        return "cuda"
    if wanted == "cuda":
        raise ModelError(
            f"The backend cuda was asked for. {gpu.problem or 'There is no NVIDIA GPU.'}"
        )
    if gpu.problem:
        log.warning("Running on the CPU. %s", gpu.problem)
    return "cpu"
