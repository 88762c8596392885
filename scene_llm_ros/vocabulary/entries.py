"""Reading a YAML file of things, built in or a user's, into checked fields."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import read_text
from scene_llm_ros.vocabulary.words import singular_phrase

Entries = dict[str, dict[str, Any]]
"""By label, the fields that a file gives."""

MAX_SIZE_M = 15.0  # nothing indoors is longer, so a larger number is in other units
FLAGS = {"true": True, "yes": True, "false": False, "no": False}
EXAMPLE = "`mug: {size: 0.12, also: [coffee cup]}`"
# A base loader leaves "no" as a word. The one in C is ten times as fast, where PyYAML has it.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_entries(path: Path) -> Entries:
    root = _compose(path)
    if root is None or root.value == "":
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{path} is not a vocabulary. Write each thing like {EXAMPLE}.")
    entries: Entries = {}
    lines: dict[str, int] = {}
    for key, value in root.value:
        line, label = key.start_mark.line + 1, ""
        try:
            label = _text(key, "a label").lower()
            if not (noun := singular_phrase(label)):
                raise ValueError("a label needs a word")
            if noun in lines:
                raise ValueError(f"it is already on line {lines[noun]}")
            if label in READERS:
                raise ValueError("this is a key, so indent it under its label")
            entries[label], lines[noun] = _fields(value), line
        except ValueError as error:
            raise InputError(f"{path}, line {line}, entry {label!r}: {error}.") from error
    return entries


def _compose(path: Path) -> yaml.Node | None:
    """Nodes keep their line numbers, and keys that are given twice."""
    # Text pasted from a web page has no-break spaces, which look like any other.
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return yaml.compose(text, LOADER)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}," if error.problem_mark else ""
        cause = ", ".join(filter(None, [error.context, error.problem]))
        remedy = " Indent with spaces, not tabs." if "\n\t" in text else ""
        raise InputError(f"{path}{line} is not YAML: {cause}.{remedy}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: {one_line(error)}.") from error


def _fields(node: yaml.Node) -> dict[str, Any]:
    if node.value in ("", "~", "null"):
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise ValueError(f"write it like {EXAMPLE}")
    fields = {}
    for key, value in node.value:
        name = _text(key, "a key").lower()
        if name not in READERS:
            raise ValueError(f"{name!r} is not a key; choose from {', '.join(READERS)}")
        if name in fields:
            raise ValueError(f"{name} is given twice")
        fields[name] = None if value.value in ("", "~", "null") else READERS[name](value, name)
    return {name: value for name, value in fields.items() if value is not None}


def _text(node: yaml.Node, name: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise ValueError(f"{name} must be plain text, not a list or a mapping")
    return " ".join(node.value.split())


def _items(node: yaml.Node, name: str) -> Iterator[str]:
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        yield _text(item, f"an item of {name}")


def _phrases(node: yaml.Node, name: str) -> tuple[str, ...]:
    parts = (part.strip() for item in _items(node, name) for part in item.split(";"))
    return tuple(filter(None, parts))


def _nouns(node: yaml.Node, name: str) -> tuple[str, ...]:
    parts = (part for phrase in _phrases(node, name) for part in phrase.split(","))
    return tuple(filter(None, map(singular_phrase, parts)))


def _size(node: yaml.Node, name: str) -> float:
    text = _text(node, name)
    try:
        size_m = float(text)
    except ValueError:
        size_m = math.nan
    if not 0 < size_m <= MAX_SIZE_M:
        raise ValueError(
            f"size is {text!r}; give metres, above 0 and up to {MAX_SIZE_M:g}, such as 0.3"
        )
    return size_m


def _flag(node: yaml.Node, name: str) -> bool:
    text = _text(node, name)
    if text.lower() not in FLAGS:
        raise ValueError(f"{name} is {text!r}; give true or false")
    return FLAGS[text.lower()]


READERS: dict[str, Callable[[yaml.Node, str], Any]] = {
    "size": _size,
    "also": _nouns,
    "kind": _nouns,
    "uses": _phrases,
    "part_of": _nouns,
    "flat": _flag,
    "rare": _flag,
    "spoken": _flag,
}
