"""The CUDA back end: the same modules that are exported, run by PyTorch."""

import numpy as np
import torch

from scene_llm_ros.runtime.graph import Graph, Tensor


class TorchNetwork:
    runs_on = "PyTorch FP32"

    def __init__(self, graph: Graph, device: str) -> None:
        self._device = device
        self._module = graph.module().to(device)

    def __call__(self, *inputs: Tensor) -> list[np.ndarray]:
        return [output.cpu().numpy() for output in self.resident(*inputs)]

    def resident(self, *inputs: Tensor) -> list[Tensor]:
        with torch.inference_mode():
            return list(self._module(*(as_tensor(given).to(self._device) for given in inputs)))


def as_tensor(given: Tensor) -> torch.Tensor:
    """Shares an array's memory, unless it is read-only or strided, which torch cannot take."""
    if isinstance(given, np.ndarray):
        return torch.from_numpy(np.require(given, requirements=["C", "W"]))
    return given
