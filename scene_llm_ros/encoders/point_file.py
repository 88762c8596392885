"""A user's own point encoder, in an ONNX file."""

import hashlib
from pathlib import Path

import numpy as np

from scene_llm_ros.encoders.point_samples import CHANNELS, POINTS
from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.onnx_backend import onnxruntime  # with its telemetry off

CONTRACT = "one input of (batch, points, 6) float32 and one output of (batch, width) floats"


class PointFile:
    """It has CONTRACT, holds its own weights, and runs on the CPU whatever the back end is.

    A file that fixes the number of points gets that many. The batch is always one.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            content = path.read_bytes()
        except OSError as error:
            raise ModelError(f"Cannot read the point encoder {path}: {error.strerror}.") from error
        self.identity = f"{path.stem}@{hashlib.sha256(content).hexdigest()[:12]}"
        self._session = self._open(content)
        inputs, outputs = self._session.get_inputs(), self._session.get_outputs()
        if (len(inputs), len(outputs)) != (1, 1):
            raise self._unfit(f"has {len(inputs)} inputs and {len(outputs)} outputs")
        self._input_name, shape, kind = inputs[0].name, inputs[0].shape, inputs[0].type
        fixed = [side if isinstance(side, int) else None for side in shape]
        if kind != "tensor(float)" or len(fixed) != 3 or fixed[2] not in (None, CHANNELS):
            raise self._unfit(f"takes a {kind} of shape {shape}")
        self.points = fixed[1] or POINTS
        # A file need not declare the shape of its output, so it is tried.
        trial = np.random.default_rng(0).random((1, self.points, CHANNELS), np.float32)
        feature = np.asarray(self(trial)[0])
        if feature.dtype.kind != "f" or feature.shape != (1, feature.size) or not feature.size:
            raise self._unfit(f"gives {feature.dtype} of shape {feature.shape} for a batch of one")
        self.width = feature.size

    def __call__(self, samples: np.ndarray) -> list[np.ndarray]:
        try:
            return list(self._session.run(None, {self._input_name: samples}))
        except Exception as error:  # ONNX Runtime's errors derive straight from Exception
            raise self._unfit(f"fails on {samples.shape} ({one_line(error)})") from error

    def _open(self, content: bytes) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one small cloud at a time is not worth a pool
        options.log_severity_level = 4
        try:
            return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        except Exception as error:
            raise ModelError(
                f"The point encoder {self._path} is damaged, or is not a whole ONNX model in one "
                f"file: {one_line(error)}."
            ) from error

    def _unfit(self, fault: str) -> ModelError:
        return ModelError(f"The point encoder {self._path} {fault}. It must have {CONTRACT}.")
