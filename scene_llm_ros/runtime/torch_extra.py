"""The `torch` extra, which a GPU, training and the benchmark's baseline need."""

from importlib.util import find_spec

from scene_llm_ros.errors import ModelError

HOW_TO_INSTALL = "In the clone, run: pip install '.[torch]'"


def has_torch_extra() -> bool:
    return all(map(find_spec, ("torch", "transformers", "peft", "timm")))


def need_torch_extra(purpose: str) -> None:
    if not has_torch_extra():
        raise ModelError(f"{purpose} needs PyTorch and transformers. {HOW_TO_INSTALL}")
