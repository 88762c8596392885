"""The furniture models that there are, with their real sizes."""

import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.boxes import Vector
from scene_llm_ros.sim.download import PACKAGE, furniture_archives

PROPERTY = re.compile(r"^(\w+)#(\d+)=([^\r\n]*)", re.MULTILINE)


@dataclass(frozen=True)
class Piece:
    id: str
    label: str
    size: Vector
    """Width, depth and height in metres. Its front faces -y."""
    archive: Path
    member: str
    """Its OBJ file in the archive."""
    rotation: tuple[float, ...]
    """A 3x3 rotation that turns the model upright, with y up and its front towards z."""
    creator: str


@cache
def catalogue() -> dict[str, list[Piece]]:
    """The pieces that may stand for each name in rooms.yaml."""
    chosen = yaml.safe_load(Path(__file__).with_name("furniture.yaml").read_bytes())
    listed = every_piece()
    if absent := [key for keys in chosen["models"].values() for key in keys if key not in listed]:
        raise InputError(f"The furniture lacks {absent[0]}. Use {PACKAGE} 1.8 or later, whole.")
    return {
        name: [replace(listed[key], label=chosen["labels"].get(name, name)) for key in keys]
        for name, keys in chosen["models"].items()
    }


def every_piece() -> dict[str, Piece]:
    """By ID. Each is labelled with the catalogue's own name for it, which may be any phrase."""
    return {
        entry["id"]: _piece(archive, entry)
        for archive in furniture_archives()
        for entry in _entries(archive)
    }


def _entries(archive: Path) -> list[dict[str, str]]:
    try:
        with zipfile.ZipFile(archive) as files:
            text = files.read("PluginFurnitureCatalog.properties").decode("latin-1")
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        raise InputError(f"{archive} is not a furniture library: {error}.") from error
    entries: dict[str, dict[str, str]] = defaultdict(dict)
    for key, number, value in PROPERTY.findall(text):
        entries[number][key] = value
    return [entry for entry in entries.values() if "id" in entry]


def _piece(archive: Path, entry: dict[str, str]) -> Piece:
    width, depth, height = (float(entry[side]) / 100 for side in ("width", "depth", "height"))
    rotation = tuple(map(float, entry.get("modelRotation", "1 0 0 0 1 0 0 0 1").split()))
    member = entry["model"].lstrip("/")
    size = (width, depth, height)
    return Piece(entry["id"], entry["name"], size, archive, member, rotation, entry["creator"])
