"""Whether a TensorRT that suits this torch is installed, and its one logger."""

import logging
import re
import sys
from collections import deque
from dataclasses import dataclass
from functools import cache
from importlib import import_module, metadata, util
from types import ModuleType
from typing import Any

from scene_llm_ros.errors import one_line
from scene_llm_ros.runtime import gpu

OLDEST, FIRST_UNKNOWN = (10, 3), (12, 0)  # JetPack 6 has the first
CUDA_MAJORS = ("11", "12", "13")  # PyPI has a TensorRT for each

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TensorRt:
    version: str = ""
    """Empty unless it is usable."""
    problem: str = ""
    """Why one that is installed is not, and the remedy."""


def find_tensorrt() -> TensorRt:
    """For a computer whose GPU works."""
    if not sys.modules.get("tensorrt") and not util.find_spec("tensorrt"):
        return TensorRt()
    # Judged before importing it, since the two CUDAs are reported to hang in one process.
    builds = [major for major in CUDA_MAJORS if _is_installed(f"tensorrt_cu{major}_bindings")]
    if builds and _torch_cuda() not in builds:
        return TensorRt(
            problem=f"TensorRT is built for CUDA {builds[0]}, and torch for CUDA {_torch_cuda()}. "
            f"Uninstall that TensorRT. {how_to_install()}"
        )
    try:
        version = import_module("tensorrt").__version__
    except (ImportError, OSError, AttributeError) as error:  # a mere folder has no version
        return TensorRt(problem=f"TensorRT does not import ({one_line(error)}). {how_to_install()}")
    if not OLDEST <= tuple(map(int, re.findall(r"\d+", version)[:2])) < FIRST_UNKNOWN:
        return TensorRt(
            problem=f"TensorRT is {version}, and 10.3 to 11 are supported. {how_to_install()}"
        )
    return TensorRt(version)


def how_to_install() -> str:
    if gpu.JETSON_RELEASE.exists():
        return "Install the TensorRT of JetPack 6.2 or later, with its Python bindings."
    return f"Run: pip install 'tensorrt-cu{_torch_cuda()}>=10.3,<12'"


def _is_installed(name: str) -> bool:
    return any(True for _ in metadata.distributions(name=name))


def _torch_cuda() -> str:
    import torch

    return str(torch.version.cuda).partition(".")[0]


@cache
def logger_of(trt: ModuleType) -> Any:
    """TensorRT keeps the first logger that it is given, so one must last as long as the process."""

    class Logger(trt.ILogger):  # type: ignore[name-defined]
        def __init__(self) -> None:
            trt.ILogger.__init__(self)
            self._errors: deque[str] = deque(maxlen=1)

        def log(self, severity: Any, msg: str) -> None:
            # Kept and not shown, since TensorRT also logs errors that it recovers from.
            if int(severity) <= int(trt.ILogger.Severity.ERROR):
                self._errors.append(msg)
            if int(severity) <= int(trt.ILogger.Severity.INFO):
                log.debug("TensorRT: %s", msg)

        def reason(self) -> str:
            """Its calls fail by returning None or False, and say why only here."""
            return one_line(self._errors.pop()) if self._errors else "no reason given"

    return Logger()
