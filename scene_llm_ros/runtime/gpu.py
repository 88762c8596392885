"""Whether there is an NVIDIA GPU, and whether PyTorch can use it."""

import ctypes
import warnings
from dataclasses import dataclass
from pathlib import Path

from scene_llm_ros.errors import one_line
from scene_llm_ros.runtime.torch_extra import HOW_TO_INSTALL, has_torch_extra

PCI_DEVICES = Path("/sys/bus/pci/devices")
NVIDIA, DISPLAY_CLASS = "0x10de", "0x03"
JETSON_RELEASE = Path("/etc/nv_tegra_release")
DEVICE = "cuda"  # torch's name for the first visible GPU


@dataclass(frozen=True)
class Gpu:
    name: str = ""
    """Empty unless one is usable."""
    problem: str = ""
    """Why one that is present is not, and the remedy."""


def find_gpu() -> Gpu:
    """Imports torch, which takes seconds, only where there is a driver."""
    if not _has_driver():
        if JETSON_RELEASE.exists() or _on_pci_bus():
            return Gpu(
                problem="An NVIDIA GPU is present, but its driver is not. "
                "Install it or, in a container, pass the GPU in."
            )
        return Gpu()
    if not has_torch_extra():
        return Gpu(problem=f"An NVIDIA GPU is present, but it needs PyTorch. {HOW_TO_INSTALL}")
    import torch

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # A kernel is run, since a build for other GPUs still says that CUDA is available.
            (torch.ones(2, device=DEVICE) * 2).cpu()
        return Gpu(name=torch.cuda.get_device_name())
    except (AssertionError, RuntimeError) as error:  # a CPU build raises the first
        build = (
            "NVIDIA's torch for this JetPack"
            if JETSON_RELEASE.exists()
            else "a torch built for this GPU and driver"
        )
        return Gpu(
            problem=f"torch {torch.__version__} cannot use the NVIDIA GPU ({one_line(error)}). "
            f"Install {build}."
        )


def _has_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def _on_pci_bus() -> bool:
    return any(
        vendor.read_text().strip() == NVIDIA
        and vendor.with_name("class").read_text().startswith(DISPLAY_CLASS)
        for vendor in PCI_DEVICES.glob("*/vendor")
    )
