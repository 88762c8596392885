"""Choosing a back end, and loading networks on it."""

import ctypes
import logging
import os
from pathlib import Path

from scene_llm_ros.errors import ModelError, SettingsError
from scene_llm_ros.runtime.graph import Graph, Network
from scene_llm_ros.settings import ModelSettings

log = logging.getLogger(__name__)


class Runtime:
    def __init__(self, settings: ModelSettings) -> None:
        self.backend = _choose_backend(settings.backend)
        self._threads = settings.threads or len(os.sched_getaffinity(0))
        folder = settings.cache_dir or os.environ.get("SCENE_LLM_CACHE") or "~/.cache/scene_llm_ros"
        self.cache_dir = Path(folder).expanduser()
        try:
            self.cache_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SettingsError(f"Cannot use {folder} as cache_dir: {error.strerror}.") from error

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
    problem = "no NVIDIA driver is installed"
    if _has_nvidia_driver():  # asked first, since importing torch takes seconds
        import torch

        if torch.cuda.is_available():
            return "cuda"
        problem = f"torch {torch.__version__} cannot use the NVIDIA driver"
        if wanted == "auto":
            log.warning("Running on the CPU, because %s", problem)
    if wanted == "cuda":
        raise ModelError(f"The backend cuda was asked for, but {problem}. Use cpu or auto.")
    return "cpu"


def _has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True
