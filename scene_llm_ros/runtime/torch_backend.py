"""The CUDA back end: the same modules that are exported, run by PyTorch."""

import numpy as np
import torch

from scene_llm_ros.runtime.graph import Graph


class TorchNetwork:
    def __init__(self, graph: Graph, device: str) -> None:
        self._device = device
        self._module = graph.module().to(device)

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        with torch.inference_mode():
            outputs = self._module(*(torch.tensor(array, device=self._device) for array in inputs))
        return [output.cpu().numpy() for output in outputs]
