"""Loading networks on the chosen back end."""

import logging
import os
from typing import Any

import numpy as np

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.runtime import gpu
from scene_llm_ros.runtime.choice import choose_backend
from scene_llm_ros.runtime.graph import Graph, LoadedNetwork, Resident
from scene_llm_ros.runtime.lanes import Lanes
from scene_llm_ros.runtime.tensorrt.errors import EngineError
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.stopwatch import stage

log = logging.getLogger(__name__)


class Runtime:
    def __init__(
        self, settings: ModelSettings, retry_engines: bool = False, paired: bool = False
    ) -> None:
        """With `retry_engines`, a TensorRT engine that was once rejected is built again.

        With `paired`, networks on a CPU get half of the cores each, and are run through `lanes`.
        """
        choice = choose_backend(settings.backend)
        if choice.warning:
            log.warning("%s", choice.warning)
        self.backend = choice.backend
        self._by_name = settings.backend != "auto"
        self._retry_engines, self._int8 = retry_engines, settings.int8
        self.threads = settings.threads or len(os.sched_getaffinity(0))
        self.lanes = Lanes(2 if paired and self.backend == "cpu" and self.threads % 2 == 0 else 1)
        self.cache_dir = cache_folder(settings.cache_dir)
        self._run_options: list[Any] = []

    def interrupt(self, is_on: bool) -> None:
        """While it is on, networks on the CPU fail at once. Those on a GPU end soon anyway."""
        for options in self._run_options:
            options.terminate = is_on

    def load(self, graph: Graph) -> LoadedNetwork:
        try:
            on = {"tensorrt": self._on_tensorrt, "cuda": self._on_torch, "cpu": self._on_cpu}
            return _Timed(on[self.backend](graph), graph.name)
        except OSError as error:
            raise ModelError(f"Cannot write to {self.cache_dir}: {error.strerror}.") from error

    def _on_tensorrt(self, graph: Graph) -> LoadedNetwork:
        from scene_llm_ros.runtime.tensorrt.backend import load_engine

        if not graph.suits_engine:
            return self._on_torch(graph)
        try:
            return load_engine(graph, self.cache_dir, self.threads, self._retry_engines)
        except EngineError as error:
            if self._by_name:
                raise ModelError(
                    f"The backend tensorrt was asked for, but it cannot run {graph.name}. {error} "
                    "With auto, that network runs on PyTorch."
                ) from error
            log.warning("Running %s on PyTorch. %s", graph.name, error)
        return self._on_torch(graph)

    def _on_torch(self, graph: Graph) -> LoadedNetwork:
        from scene_llm_ros.runtime.torch_backend import TorchNetwork

        return TorchNetwork(graph, gpu.DEVICE)

    def _on_cpu(self, graph: Graph) -> LoadedNetwork:
        from scene_llm_ros.runtime.onnx_backend import OnnxNetwork

        threads = self.threads // self.lanes.count
        network = OnnxNetwork(graph, self.cache_dir, threads, self._int8 and bool(graph.int8))
        self._run_options.append(network.run_options)
        return network


class _Timed:
    def __init__(self, network: LoadedNetwork, name: str) -> None:
        self._network, self._name, self.runs_on = network, name, network.runs_on

    def __call__(self, *inputs: Resident) -> list[np.ndarray]:
        with stage(self._name):
            outputs = self._network(*inputs)
        if not all(np.isfinite(output).all() for output in outputs):  # it would poison the memory
            raise ModelError(f"{self._name} gave numbers that are not finite, on {self.runs_on}.")
        return outputs

    def resident(self, *inputs: Resident) -> list[Resident]:
        with stage(self._name):
            return self._network.resident(*inputs)
