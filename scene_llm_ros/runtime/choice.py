"""Which back end runs the networks: TensorRT, then CUDA, then the CPU."""

from dataclasses import dataclass

from scene_llm_ros.errors import ModelError
from scene_llm_ros.runtime.gpu import find_gpu
from scene_llm_ros.runtime.tensorrt.library import find_tensorrt, how_to_install


@dataclass(frozen=True)
class Choice:
    backend: str
    library: str
    warning: str = ""
    """Why something faster, which seems to be present, is not used."""


def choose_backend(wanted: str) -> Choice:
    """One that is asked for by name is either given or refused."""
    if wanted == "cpu":
        return Choice("cpu", "ONNX Runtime")
    gpu = find_gpu()
    if not gpu.name:
        if wanted != "auto":
            raise _refusal(wanted, gpu.problem or "There is no NVIDIA GPU.")
        return Choice("cpu", "ONNX Runtime", gpu.problem and f"Running on the CPU. {gpu.problem}")
    if wanted == "cuda":
        return Choice("cuda", "PyTorch")
    tensorrt = find_tensorrt()
    if tensorrt.version:
        return Choice("tensorrt", f"TensorRT {tensorrt.version}")
    if wanted != "auto":
        raise _refusal(wanted, tensorrt.problem or f"TensorRT is not installed. {how_to_install()}")
    return Choice("cuda", "PyTorch", tensorrt.problem and f"Running on PyTorch. {tensorrt.problem}")


def _refusal(wanted: str, reason: str) -> ModelError:
    return ModelError(f"The backend {wanted} was asked for. {reason}")
