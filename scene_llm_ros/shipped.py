"""Finding the weights that come with the package."""

from pathlib import Path


def shipped_models() -> Path:
    """An install puts `models/` inside the package, and a checkout has it beside the package."""
    package = Path(__file__).parent
    installed = package / "models"
    return installed if installed.is_dir() else package.parent / "models"
