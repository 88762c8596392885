"""The lists of wordings, of which some are kept out of training."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

HELD_OUT_EVERY = 6
ALTERNATIVES = re.compile(r"\(([^()]*)\)")


@cache
def wordings(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name("wordings") / f"{name}.yaml"
    return dict(yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader))


def share(entries: list[str], held_out: bool) -> list[str]:
    return [text for n, text in enumerate(entries, 1) if (n % HELD_OUT_EVERY == 0) == held_out]


def pick(entries: list[str], held_out: bool, random: Random) -> str:
    """One wording, with its alternatives chosen. The plain ones come first, and more often."""
    own = share(entries, held_out)
    (text,) = random.choices(own, [1 / (4 + place) for place in range(len(own))])
    return ALTERNATIVES.sub(lambda match: random.choice(match[1].split("|")), text)
