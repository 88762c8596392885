"""The fastest engine that agrees with FP32: from the store, or else built and checked now."""

import logging
import time
from functools import cached_property
from importlib import import_module
from pathlib import Path

import onnx
import torch

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.export import exported
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.onnx_backend import OnnxNetwork
from scene_llm_ros.runtime.parity import TOLERANCE, Reference, sample_pictures
from scene_llm_ros.runtime.tensorrt.builder import build_plan
from scene_llm_ros.runtime.tensorrt.engine import EngineNetwork
from scene_llm_ros.runtime.tensorrt.errors import EngineError, RejectedEngineError
from scene_llm_ros.runtime.tensorrt.half import in_half_precision
from scene_llm_ros.runtime.tensorrt.store import CheckedFile, EngineStore

log = logging.getLogger(__name__)


def load_engine(graph: Graph, cache_dir: Path, threads: int, retry: bool) -> EngineNetwork:
    """FP16, or else FP32 with a warning, or else an EngineError that gives both reasons."""
    engines = _Engines(graph, cache_dir, threads, retry)
    try:
        return engines.load("FP16")
    except EngineError as error:
        without_half = str(error)
    try:
        network = engines.load("FP32")
    except EngineError as error:
        if str(error) == without_half:
            raise
        raise EngineError(f"FP16: {without_half} FP32: {error}") from error
    log.warning("Running %s in FP32, and not FP16. %s", graph.name, without_half)
    return network


def store_for_this_gpu(cache_dir: Path) -> EngineStore:
    gpu = "{} sm{}{}".format(torch.cuda.get_device_name(), *torch.cuda.get_device_capability())
    return EngineStore(cache_dir, import_module("tensorrt").__version__, gpu)


def engine_source(export: Path, precision: str) -> bytes:
    """The ONNX that TensorRT's parser is given."""
    model = onnx.load(export)
    return (in_half_precision(model) if precision == "FP16" else model).SerializeToString()


class _Engines:
    """One graph's engines on this GPU."""

    def __init__(self, graph: Graph, cache_dir: Path, threads: int, retry: bool) -> None:
        self._graph, self._cache_dir, self._threads, self._retry = graph, cache_dir, threads, retry
        self._trt = import_module("tensorrt")
        self._store = store_for_this_gpu(cache_dir)

    def load(self, precision: str) -> EngineNetwork:
        file = self._store.engine(self._graph, precision)
        try:
            if network := self._stored(file, precision):
                return network
            with self._store.building():  # another process may have built it while this one waited
                return self._stored(file, precision) or self._build(file, precision)
        except RuntimeError as error:  # the bindings' own, and torch's when memory runs out
            raise EngineError(f"{one_line(error)}.") from error

    def _stored(self, file: CheckedFile, precision: str) -> EngineNetwork | None:
        if file.rejection and not self._retry:
            raise EngineError(f"{file.rejection} scene-llm prepare tries again.")
        if (plan := file.read()) is None:
            return None
        try:
            return EngineNetwork(self._trt, self._graph, plan, precision)
        except EngineError as error:
            log.debug("%s: %s", file.path, error)
            return None

    def _build(self, file: CheckedFile, precision: str) -> EngineNetwork:
        graph, started = self._graph, time.monotonic()
        if file.path.exists():
            log.warning("The cached %s is stale or damaged", file.path)
        reference = self._reference  # first, since it also mends a damaged export
        log.info("Building the %s engine of %s, once. It can take minutes", precision, graph.name)
        try:
            source = engine_source(exported(graph, self._cache_dir), precision)
            plan = build_plan(self._trt, graph, source, self._store.timing_cache)
            del source
            network = EngineNetwork(self._trt, graph, plan, precision)
            error = _checked_error(network, reference)
        except RejectedEngineError as rejection:
            file.reject(str(rejection))
            raise
        file.write(plan, relative_error=error)
        elapsed_s = time.monotonic() - started
        log.info("Built in %.0f s. It is within %.2f%% of FP32", elapsed_s, 100 * error)
        return network

    @cached_property
    def _reference(self) -> Reference:
        trusted = OnnxNetwork(self._graph, self._cache_dir, self._threads)
        return Reference(trusted, self._graph.sample_inputs(sample_pictures()))


def _checked_error(network: EngineNetwork, reference: Reference) -> float:
    try:
        error = reference.error_of(network)
    except ModelError as failure:
        raise EngineError(str(failure)) from failure
    if error == float("inf"):
        raise RejectedEngineError("The engine's outputs are not finite, or of the wrong shape.")
    if not error <= TOLERANCE:
        raise RejectedEngineError(
            f"The engine differs from FP32 on the CPU by {error:.1%}; {TOLERANCE:.0%} is allowed."
        )
    return error
