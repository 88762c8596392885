"""Print pip constraints that hold this Python's torch, torchvision, TensorRT and NumPy as they are.

`make setup-robot` runs it in an environment that sees the system's packages and nothing of ours.
Without the argument `torch`, which is the extra that is to be installed, only NumPy matters.
"""

import re
import sys
from importlib import metadata
from pathlib import Path

OLDEST = {"numpy": (1, 26), "torch": (2, 5), "torchvision": (0, 20), "tensorrt": (0, 0)}
JETSON_RELEASE = Path("/etc/nv_tegra_release")


def release(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def constraints(found: dict[str, str], is_jetson: bool, pip: str) -> list[str]:
    """Exits, naming the remedy, if what the robot has will not do."""
    for name, version in found.items():
        if release(version) < OLDEST[name]:
            wanted = "{}=={}.{}.*".format(name, *OLDEST[name])
            remedy = f"To add one for these nodes alone, run: {pip} install '{wanted}'"
            if is_jetson and name != "numpy":
                remedy = "Install NVIDIA's newer build for this JetPack."
            sys.exit(f"This robot has {name} {version}, and {wanted} or later is needed. {remedy}")
    if is_jetson and not {"torch", "torchvision"} <= set(found):
        sys.exit("Install NVIDIA's torch and torchvision first: PyPI's do not suit a Jetson.")
    pins = [f"{name}=={version}" for name, version in found.items()]
    if "torch" in found and release(found["torch"]) < (2, 6):
        pins.append("transformers<5")  # which refuses such a torch, without telling pip
    return pins


if __name__ == "__main__":
    has_extra = "torch" in sys.argv[1:]
    names = list(OLDEST) if has_extra else ["numpy"]
    installed = {
        name: d.version for name in names for d in list(metadata.distributions(name=name))[:1]
    }
    is_jetson = has_extra and JETSON_RELEASE.exists()
    print("\n".join(constraints(installed, is_jetson, f"{sys.executable} -m pip")))
