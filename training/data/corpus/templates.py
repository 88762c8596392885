"""The lists of wordings, and those that are kept out of training."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import yaml

FILES = ("frames", "relations", "traits", "fillers")
ALTERNATIVES = re.compile(r"\(([^()]*)\)")
FLATNESS = 8  # raising it draws the later, rarer wordings more often


@cache
def wordings(name: str, held_out: bool) -> dict[str, Any]:
    path = Path(__file__).with_name("wordings") / ("held_out" * held_out) / f"{name}.yaml"
    return dict(yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader))


def pick(entries: list[str], held_out: bool, random: Random) -> str:
    """One wording, with its alternatives chosen. The plain ones come first, and more often.

    Two templates can spell the same words, so training passes over any held-out spelling.
    """
    weights = [1 / (FLATNESS + place) for place in range(len(entries))]
    while True:
        (template,) = random.choices(entries, weights)
        text = ALTERNATIVES.sub(lambda match: random.choice(match[1].split("|")), template)
        if held_out or " ".join(text.split()) not in held_out_spellings():
            return text


@cache
def held_out_spellings() -> frozenset[str]:
    return frozenset(text for name in FILES for text in _spellings(wordings(name, True)))


def _spellings(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        choices = (part.split("|") for part in ALTERNATIVES.split(node))
        yield from (" ".join("".join(parts).split()) for parts in product(*choices))
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _spellings(child)
