"""Running an engine on PyTorch's memory and on one of its CUDA streams."""

import math
import threading
from types import ModuleType

import numpy as np
import torch

from scene_llm_ros.errors import ModelError
from scene_llm_ros.runtime import gpu
from scene_llm_ros.runtime.graph import Graph, Resident
from scene_llm_ros.runtime.tensorrt.errors import EngineError
from scene_llm_ros.runtime.tensorrt.library import logger_of
from scene_llm_ros.runtime.torch_backend import as_tensor


class EngineNetwork:
    """Each input and output has one buffer, of its largest shape, whose address never changes."""

    def __init__(self, trt: ModuleType, graph: Graph, plan: bytes, precision: str) -> None:
        self.runs_on = f"TensorRT {precision}"
        self._graph = graph
        self._logger = logger_of(trt)
        try:
            self._runtime = trt.Runtime(self._logger)
        except TypeError as error:  # how the bindings report that CUDA did not start
            raise EngineError(f"TensorRT did not start ({self._logger.reason()}).") from error
        self._engine = self._runtime.deserialize_cuda_engine(plan)
        context = None if self._engine is None else self._engine.create_execution_context()
        if context is None:
            raise EngineError(f"The engine does not load ({self._logger.reason()}).")
        self._context = context
        # On the default stream, TensorRT would stop the whole GPU before and after each run.
        self._stream = torch.cuda.Stream()
        self._lock = threading.Lock()  # a context and its buffers serve one call at a time
        for name in graph.inputs:
            self._context.set_input_shape(name, graph.shape_range(name)[-1])
        self._buffers = {
            name: self._allocate(trt, name) for name in (*graph.inputs, *graph.outputs)
        }

    def __call__(self, *inputs: Resident) -> list[np.ndarray]:
        with self._lock:
            return [output.to("cpu", copy=True).numpy() for output in self._run(inputs)]

    def resident(self, *inputs: Resident) -> list[Resident]:
        with self._lock:
            return [output.clone() for output in self._run(inputs)]

    def _run(self, inputs: tuple[Resident, ...]) -> list[torch.Tensor]:
        """The outputs are views of the buffers, and the next run overwrites them."""
        context, name = self._context, self._graph.name
        for input_name, given in zip(self._graph.inputs, inputs, strict=True):
            shape = tuple(given.shape)
            if not context.set_input_shape(input_name, shape):
                largest = self._graph.shape_range(input_name)[-1]
                raise ModelError(f"{name} takes {input_name} of up to {largest}, and got {shape}.")
            self._view(input_name).copy_(as_tensor(given))
        # The copies in and out are on the caller's stream. The GPU does the waiting, not the host.
        caller = torch.cuda.current_stream()
        self._stream.wait_stream(caller)
        if not context.execute_async_v3(self._stream.cuda_stream):
            raise ModelError(f"TensorRT failed to run {name} ({self._logger.reason()}).")
        caller.wait_stream(self._stream)
        return [self._view(output) for output in self._graph.outputs]

    def _shape(self, name: str) -> tuple[int, ...]:
        return tuple(self._context.get_tensor_shape(name))

    def _view(self, name: str) -> torch.Tensor:
        shape = self._shape(name)
        return self._buffers[name][: math.prod(shape)].view(shape)

    def _allocate(self, trt: ModuleType, name: str) -> torch.Tensor:
        shape = self._shape(name)
        if any(side < 0 for side in shape):
            raise EngineError(f"The size of {name} is not known before the engine runs.")
        dtype = getattr(torch, np.dtype(trt.nptype(self._engine.get_tensor_dtype(name))).name)
        with torch.inference_mode(False):  # one made in that mode cannot be filled outside it
            buffer = torch.empty(math.prod(shape), dtype=dtype, device=gpu.DEVICE)
        if not self._context.set_tensor_address(name, buffer.data_ptr()):
            raise EngineError(f"The engine has no place for {name} ({self._logger.reason()}).")
        return buffer
