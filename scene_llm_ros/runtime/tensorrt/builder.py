"""From an ONNX graph to a serialised engine, by the calls that TensorRT 10 and 11 share."""

from types import ModuleType
from typing import Any

from scene_llm_ros.errors import one_line
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.tensorrt.errors import EngineError, RejectedEngineError
from scene_llm_ros.runtime.tensorrt.library import logger_of
from scene_llm_ros.runtime.tensorrt.store import CheckedFile

WORKSPACE_BYTES = 1 << 30  # the default is all of the GPU's memory, which on a Jetson is all memory


def build_plan(trt: ModuleType, graph: Graph, onnx_bytes: bytes, timings: CheckedFile) -> bytes:
    logger = logger_of(trt)
    try:
        builder = trt.Builder(logger)
    except TypeError as error:  # how the bindings report that CUDA did not start
        raise EngineError(f"TensorRT did not start ({logger.reason()}).") from error
    # Types come from the graph. In 11 they always do.
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)  # it owns the weights, so it must outlast the build
    if not parser.parse(onnx_bytes):
        reason = parser.get_error(0).desc() if parser.num_errors else logger.reason()
        raise RejectedEngineError(f"TensorRT refuses the graph ({one_line(reason)}).")

    config = builder.create_builder_config()
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, WORKSPACE_BYTES)
    config.clear_flag(trt.BuilderFlag.TF32)  # or what is kept in FP32 would have FP16's digits
    if graph.free_axes:
        profile = builder.create_optimization_profile()
        for name in graph.inputs:
            profile.set_shape(name, *graph.shape_range(name))
        config.add_optimization_profile(profile)
    timing_cache = _attach_timing_cache(config, timings.read() or b"")

    plan = builder.build_serialized_network(network, config)
    if plan is None:
        raise EngineError(f"The build failed ({logger.reason()}).")
    timings.write(bytes(timing_cache.serialize()))
    return bytes(plan)


def _attach_timing_cache(config: Any, stored: bytes) -> Any:
    """The stored one or, if TensorRT will not have that, an empty one."""
    for data in (stored, b""):
        timing_cache = config.create_timing_cache(data)
        if timing_cache is not None and config.set_timing_cache(timing_cache, False):
            return timing_cache
    raise EngineError("TensorRT accepts no timing cache.")
