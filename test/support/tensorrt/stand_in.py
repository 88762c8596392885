"""A stand-in for the module `tensorrt`, which runs the real graph on ONNX Runtime.

Every name in `__all__`, with its public members and their parameters, is TensorRT's own in both 10
and 11: `names.py` checks that. Like TensorRT, it fails by returning None or False, and it reads
and writes through raw addresses.
"""

import ctypes
import enum
import json
import weakref

import numpy as np
import onnx

from support.tensorrt import machine
from support.tensorrt.operators import refusals
from support.tensorrt.rounding import rounding_session

__all__ = [
    "Builder",
    "BuilderFlag",
    "DataType",
    "IBuilderConfig",
    "ICudaEngine",
    "IExecutionContext",
    "ILogger",
    "INetworkDefinition",
    "IOptimizationProfile",
    "ITimingCache",
    "MemoryPoolType",
    "NetworkDefinitionCreationFlag",
    "OnnxParser",
    "ParserError",
    "Runtime",
    "nptype",
]


def _names_of(version):
    """What differs between the versions."""
    bit = 1 if version.startswith("10.") else 0
    flags = enum.IntEnum("NetworkDefinitionCreationFlag", {"STRONGLY_TYPED": bit})
    return {"__version__": version, "NetworkDefinitionCreationFlag": flags}


__version__, NetworkDefinitionCreationFlag = _names_of("10.3.0").values()
BuilderFlag = enum.IntEnum("BuilderFlag", {"TF32": 6})
MemoryPoolType = enum.IntEnum("MemoryPoolType", {"WORKSPACE": 0})
DataType = enum.IntEnum("DataType", {"FLOAT": 0, "INT32": 3, "INT64": 8})
_NUMPY_TYPES = {DataType.FLOAT: np.float32, DataType.INT32: np.int32, DataType.INT64: np.int64}
_ONNX_TYPES = {
    "tensor(float)": DataType.FLOAT,
    "tensor(int32)": DataType.INT32,
    "tensor(int64)": DataType.INT64,
}


def nptype(trt_type):
    return _NUMPY_TYPES[trt_type]


def _made_on():
    return f"{__version__} {machine.current.gpu_name} {machine.current.driver}"


class ILogger:
    class Severity(enum.IntEnum):
        ERROR = 1
        INFO = 3

    def __init__(self):
        self._is_initialised = True

    def log(self, severity, msg):
        raise NotImplementedError


def _fail(logger, message):
    assert logger._is_initialised
    logger.log(ILogger.Severity.ERROR, message)


class INetworkDefinition:
    _flags = _model = _parser = None


class ParserError:
    _text = ""

    def desc(self):
        return self._text


class OnnxParser:
    def __init__(self, network, logger):
        self._network, self._refusals = network, []
        network._parser = weakref.ref(self)

    def parse(self, model):
        self._network._model = onnx.load_from_string(bytes(model))
        self._refusals = refusals(self._network._model)
        return not self._refusals

    @property
    def num_errors(self):
        return len(self._refusals)

    def get_error(self, index):
        error = ParserError()
        error._text = self._refusals[index]
        return error


class IOptimizationProfile:
    _shapes = None

    def set_shape(self, input, min, opt, max):
        if not all(a <= b <= c for a, b, c in zip(min, opt, max, strict=True)):
            raise RuntimeError("Shape provided for opt is inconsistent with other shapes.")
        self._shapes = {**(self._shapes or {}), input: [list(min), list(opt), list(max)]}


class ITimingCache:
    _made_on, _builds = "", 0

    def serialize(self):
        return memoryview(json.dumps([self._made_on, self._builds]).encode())


class IBuilderConfig:
    _workspace = _timing_cache = _profile = None
    _tf32 = True

    def set_memory_pool_limit(self, pool, pool_size):
        assert pool is MemoryPoolType.WORKSPACE
        self._workspace = pool_size

    def clear_flag(self, flag):
        assert flag is BuilderFlag.TF32
        self._tf32 = False

    def add_optimization_profile(self, profile):
        self._profile = profile._shapes
        return 0

    def create_timing_cache(self, serialized_timing_cache):
        cache = ITimingCache()
        stored = bytes(serialized_timing_cache)
        cache._made_on, cache._builds = json.loads(stored) if stored else (_made_on(), 0)
        return cache

    def set_timing_cache(self, cache, ignore_mismatch):
        if cache._made_on != _made_on() and not ignore_mismatch:
            return False
        self._timing_cache = cache
        return True


class Builder:
    def __init__(self, logger):
        self._logger = logger

    def create_network(self, flags):
        network = INetworkDefinition()
        network._flags = flags
        return network

    def create_builder_config(self):
        return IBuilderConfig()

    def create_optimization_profile(self):
        return IOptimizationProfile()

    def build_serialized_network(self, network, config):
        assert network._flags == 1 << NetworkDefinitionCreationFlag.STRONGLY_TYPED
        assert network._parser() is not None, "the weights were freed with the parser"
        graph, profile = network._model.graph, dict(config._profile or {})
        for value in graph.input:
            sides = [side.dim_value or -1 for side in value.type.tensor_type.shape.dim]
            shapes = profile.setdefault(value.name, [sides] * 3)
            fixed = [(a, b) for shape in shapes for a, b in zip(sides, shape, strict=True)]
            if any(b < 0 or a not in (-1, b) for a, b in fixed):
                return _fail(self._logger, f"The profile does not suit {value.name}")
        if machine.current.during_build:
            machine.current.during_build()
        if machine.current.out_of_memory:
            return _fail(self._logger, "Error Code 2: OutOfMemory\nin allocate")
        is_half = any(tensor.data_type == onnx.TensorProto.FLOAT16 for tensor in graph.initializer)
        build = {
            "made_on": _made_on(),
            "precision": "FP16" if is_half else "FP32",
            "profile": profile,
            "workspace": config._workspace,
            "tf32": config._tf32,
            "builds_timed": config._timing_cache._builds,
        }
        config._timing_cache._builds += 1
        machine.current.builds.append(build)
        return memoryview(json.dumps(build).encode() + b"\n" + network._model.SerializeToString())


class Runtime:
    def __init__(self, logger):
        self._logger = logger

    def deserialize_cuda_engine(self, serialized_engine):
        """Damage is not looked for. It raises here, and can crash the real one."""
        header, _, model = bytes(serialized_engine).partition(b"\n")
        engine = ICudaEngine()
        engine._build, engine._logger = json.loads(header), self._logger
        if engine._build["made_on"] != _made_on():
            return _fail(self._logger, "The engine plan file is not compatible")
        engine._session = rounding_session(model)
        return engine


class ICudaEngine:
    _build = _logger = _session = None

    def create_execution_context(self):
        context = IExecutionContext()
        context._engine, context._shapes, context._addresses = self, {}, {}
        return context

    def get_tensor_dtype(self, name):
        values = (*self._session.get_inputs(), *self._session.get_outputs())
        return next(_ONNX_TYPES[value.type] for value in values if value.name == name)


class IExecutionContext:
    _engine = _shapes = _addresses = _outputs_of_one = None

    def set_input_shape(self, name, shape):
        least, _, most = self._engine._build["profile"][name]
        if len(shape) != len(most) or not np.all(
            (least <= np.array(shape)) & (np.array(shape) <= most)
        ):
            _fail(self._engine._logger, f"{shape} is outside the profile")
            return False
        self._shapes[name] = tuple(shape)
        return True

    def get_tensor_shape(self, name):
        profile = self._engine._build["profile"]
        if name in profile:
            return self._shapes[name]
        if self._outputs_of_one is None:
            least = {key: np.zeros(profile[key][0], self._dtype(key)) for key in profile}
            self._outputs_of_one = {key: value.shape for key, value in self._run(least).items()}
        shape = self._outputs_of_one[name]
        batches = [self._shapes[key][0] for key in profile if profile[key][2][0] > 1]
        return (batches[0], *shape[1:]) if batches else shape

    def set_tensor_address(self, name, memory):
        machine.current.addresses_set += 1
        self._addresses[name] = memory
        return True

    def execute_async_v3(self, stream_handle):
        stream = machine.current.streams[stream_handle]
        assert stream_handle != 0, "the default stream makes TensorRT stop the whole GPU"
        assert stream.has_waited, "the inputs may not have arrived"
        stream.has_waited = False
        if not machine.current.can_run:
            _fail(self._engine._logger, "Cuda Runtime (unspecified launch failure)")
            return False
        stream.queue.append(self._execute)
        return True

    def _execute(self):
        scale = 1.5 if self._engine._build["precision"] in machine.current.wrong else 1
        for name, output in self._run({key: self._memory(key) for key in self._shapes}).items():
            assert output.shape == self.get_tensor_shape(name)
            self._memory(name)[...] = output * scale

    def _run(self, inputs):
        names = [value.name for value in self._engine._session.get_outputs()]
        return dict(zip(names, self._engine._session.run(None, inputs), strict=True))

    def _dtype(self, name):
        return np.dtype(nptype(self._engine.get_tensor_dtype(name)))

    def _memory(self, name):
        shape, dtype = self.get_tensor_shape(name), self._dtype(name)
        raw = ctypes.c_char * (int(np.prod(shape)) * dtype.itemsize)
        return np.frombuffer(raw.from_address(self._addresses[name]), dtype).reshape(shape)
