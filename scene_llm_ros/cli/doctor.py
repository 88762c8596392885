"""`scene-llm doctor`: what is installed, what would be used, and what to do about any mismatch."""

import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata

from packaging.requirements import Requirement
from packaging.version import Version

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.language.tokens.checkpoint import (
    check_identities,
    checkpoint_folder,
    read_config,
)
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.runtime.choice import choose_backend
from scene_llm_ros.runtime.gpu import find_gpu
from scene_llm_ros.runtime.hub import local_model
from scene_llm_ros.runtime.tensorrt.library import how_to_install
from scene_llm_ros.runtime.torch_extra import has_torch_extra
from scene_llm_ros.settings import MapperSettings, ModelSettings, ReasonerSettings

OK, WARNING, ERROR = "ok", "warning", "error"
# Each is tried in a process of its own, since a mismatched binary can crash the interpreter.
IMPORTS = {
    "cv2, scipy.spatial, matplotlib.figure, onnxruntime": "Install builds that suit this NumPy.",
    "open3d": "Run: sudo apt-get install libegl1 libgl1 libgomp1 libusb-1.0-0",
}
TORCH_IMPORTS = {"torchvision.ops": "Install the torchvision that was built for this torch."}
NOT_DOWNLOADED = "{} is not downloaded. The first run needs huggingface.co."
ROS_IMPORTS = {
    "rclpy": "Source your ROS's setup.bash to run the nodes. The command line needs no ROS.",
    "scene_llm_ros.msg, tf2_msgs.msg": "Run colcon build, and source install/setup.bash.",
}


@dataclass(frozen=True)
class Finding:
    level: str
    subject: str
    text: str


def report(settings: MapperSettings, reasoning: ReasonerSettings, models: ModelSettings) -> bool:
    """Print the findings as they come. True if none is an error."""
    names = {
        role: getattr(settings, role) for role in ("detector", "open_detector", "patch_encoder")
    }
    names["segmenter"] = EFFORTS[settings.quality].segmenter_for(settings)
    names["image_text_encoder"] = models.image_text_encoder
    names["sentence_encoder"] = reasoning.sentence_encoder
    if reasoning.vision_model:
        names["vision_model"] = reasoning.vision_model
    if reasoning.vision_model and reasoning.vqa_model:
        names["vqa_model"] = reasoning.vqa_model
    healthy = True
    checks = _versions(), _imports(), _backend(models), _models(names, models), _tokens(reasoning)
    for check in checks:
        for finding in check:
            print(f"{finding.level:8} {finding.subject:24} {finding.text}", flush=True)
            healthy &= finding.level != ERROR
    return healthy


def _installed(name: str) -> Version | None:
    return next((Version(found.version) for found in metadata.distributions(name=name)), None)


def _versions() -> Iterator[Finding]:
    yield Finding(OK, "scene_llm_ros", metadata.version("scene_llm_ros"))
    yield Finding(
        OK, "python", f"{platform.python_version()} on {platform.machine()}, {sys.executable}"
    )
    extra = "torch" if has_torch_extra() else ""
    for needed in map(Requirement, metadata.requires("scene_llm_ros") or []):
        if needed.marker and not needed.marker.evaluate({"extra": extra}):
            continue
        version = _installed(needed.name)
        if version and needed.specifier.contains(version, prereleases=True):
            yield Finding(OK, needed.name, str(version))
        else:
            yield Finding(
                ERROR, needed.name, f"{version or 'Not installed'}. Run: pip install '{needed}'"
            )
    torch, transformers, numpy = map(_installed, ("torch", "transformers", "numpy"))
    if torch and transformers and transformers.major >= 5 and torch.release < (2, 6):
        text = f"Version 5 refuses torch {torch}. Run: pip install 'transformers<5'"
        yield Finding(ERROR, "transformers", text)
    if numpy and numpy.major >= 2 and os.environ.get("ROS_DISTRO") in ("humble", "jazzy"):
        text = (
            "This ROS is built for NumPy 1, and its cv_bridge fails with 2. Use make setup-robot."
        )
        yield Finding(WARNING, "numpy", text)


def _import_failure(modules: str) -> str:
    """As the nodes import them: without the working directory."""
    program = f"import sys; sys.path[:] = filter(None, sys.path); import {modules}"
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    return (result.stderr.strip().splitlines() or ["It crashes"])[-1] if result.returncode else ""


def _imports() -> Iterator[Finding]:
    for modules, remedy in (IMPORTS | (TORCH_IMPORTS if has_torch_extra() else {})).items():
        if failure := _import_failure(modules):
            yield Finding(ERROR, "import", f"{modules}: {failure}. {remedy}")
    for modules, remedy in ROS_IMPORTS.items():
        if failure := _import_failure(modules):
            yield Finding(WARNING, "ROS 2", f"{failure}. {remedy}")
            return
    wheels = f"rclpy {_installed('ros-rclpy')} from wheels"
    yield Finding(
        OK, "ROS 2", f"{os.environ.get('ROS_DISTRO', wheels)}, with this package's messages"
    )


def _backend(models: ModelSettings) -> Iterator[Finding]:
    gpu = find_gpu()
    yield Finding(WARNING if gpu.problem else OK, "GPU", gpu.name or gpu.problem or "none")
    try:
        choice = choose_backend(models.backend)
    except SceneLlmError as error:
        yield Finding(ERROR, "back end", str(error))
        return
    yield Finding(OK, "back end", f"{choice.backend} ({choice.library})")
    if choice.backend == "tensorrt":
        yield from _engines(models)
    elif gpu.name and models.backend == "auto":
        faster = f"TensorRT is not installed, and would be faster. {how_to_install()}"
        yield Finding(WARNING, "TensorRT", choice.warning or faster)


def _engines(models: ModelSettings) -> Iterator[Finding]:
    from scene_llm_ros.runtime.tensorrt.backend import store_for_this_gpu

    engines = store_for_this_gpu(cache_folder(models.cache_dir)).engines()
    if built := sum(engine.path.is_file() for engine in engines):
        yield Finding(OK, "engines", f"{built} built for this GPU and TensorRT")
    else:
        text = "None is built for this GPU and TensorRT. Run: scene-llm prepare"
        yield Finding(WARNING, "engines", text)
    for engine in engines:
        if engine.rejection:
            yield Finding(WARNING, "engines", f"{engine.path.stem}: {engine.rejection}")


def _models(names: dict[str, str], models: ModelSettings) -> Iterator[Finding]:
    cache = cache_folder(models.cache_dir)
    writable = os.access(cache, os.W_OK)
    yield Finding(
        OK if writable else ERROR,
        "cache",
        str(cache) if writable else f"{cache} is read-only. Set cache_dir.",
    )
    for role, name in names.items():
        try:
            model = local_model(name, role)
        except SceneLlmError as error:
            yield Finding(ERROR, role, str(error))
            continue
        if model is None:
            yield Finding(WARNING, role, NOT_DOWNLOADED.format(name))
        else:
            exported = any(cache.glob(f"*-{model.digest}-*.onnx"))
            yield Finding(
                OK,
                role,
                f"{name}, {'and its ONNX export' if exported else 'not yet exported to ONNX'}",
            )


def _tokens(reasoning: ReasonerSettings) -> Iterator[Finding]:
    folder = checkpoint_folder(reasoning.checkpoint)
    try:
        config = read_config(folder)
        name = reasoning.base_model or config.base_model
        if (base := local_model(name, "language_model")) is None:
            yield Finding(WARNING, "base_model", NOT_DOWNLOADED.format(name))
        else:
            check_identities(config, {"base_model": base.identity})
            yield Finding(OK, "checkpoint", f"{folder}, on {name}")
    except SceneLlmError as error:
        yield Finding(ERROR, "checkpoint", str(error))
