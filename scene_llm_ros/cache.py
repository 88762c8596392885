"""The folder for what is slow to make and can always be made again."""

import os
from pathlib import Path

from scene_llm_ros.errors import SettingsError


def cache_folder(chosen: str = "") -> Path:
    folder = Path(
        chosen or os.environ.get("SCENE_LLM_CACHE") or "~/.cache/scene_llm_ros"
    ).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"Cannot use {folder} as the cache: {error.strerror}.") from error
    return folder
