"""Fetching the furniture: Debian's and Ubuntu's package `sweethome3d-furniture`, without root."""

import logging
import os
import subprocess
import tempfile
from pathlib import Path

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import new_folder

PACKAGE = "sweethome3d-furniture"
INSTALLED = Path("/usr/share/sweethome3d/furniture")
CREDIT = (
    "Furniture: Sweet Home 3D's libraries, by Scopia Visual Interfaces Systems, Andrew Kator and "
    "Jennifer Legaz, and Blend Swap's contributors, under CC BY 3.0 and CC0."
)

log = logging.getLogger(__name__)


def furniture_archives() -> list[Path]:
    """The .sh3f files: in $SCENE_LLM_FURNITURE, installed, or downloaded on first use."""
    folder = Path(os.environ.get("SCENE_LLM_FURNITURE") or INSTALLED).expanduser()
    if folder == INSTALLED and not (INSTALLED / "Scopia.sh3f").exists():
        folder = cache_folder() / PACKAGE
        if not folder.exists():
            _download(folder)
    if not (archives := sorted(folder.rglob("*.sh3f"))):
        raise InputError(f"{folder} holds none of {PACKAGE}'s .sh3f files.")
    return archives


def _download(folder: Path) -> None:
    log.info("Downloading %s (120 MB), once. %s", PACKAGE, CREDIT)
    with new_folder(folder) as draft, tempfile.TemporaryDirectory() as scratch:
        # Use private package lists, since the system's may be stale or absent, and only root can
        # update them.
        Path(scratch, "lists/partial").mkdir(parents=True)
        apt = [
            "apt-get",
            "-qq",
            "-o",
            f"Dir::State::Lists={scratch}/lists",
            "-o",
            f"Dir::Cache={scratch}",
        ]
        try:
            subprocess.run(
                [*apt, "update"], capture_output=True, check=False
            )  # one source may be down
            subprocess.run(
                [*apt, "download", PACKAGE], cwd=scratch, capture_output=True, text=True, check=True
            )
            subprocess.run(
                ["dpkg", "-x", *Path(scratch).glob("*.deb"), draft],
                capture_output=True,
                text=True,
                check=True,
            )
        except (OSError, subprocess.CalledProcessError) as error:
            cause = " ".join(getattr(error, "stderr", "").split()[-20:]) or one_line(error)
            raise InputError(
                f"Cannot fetch {PACKAGE} with apt-get ({cause}). Set SCENE_LLM_FURNITURE to a "
                "folder of its .sh3f files."
            ) from error
