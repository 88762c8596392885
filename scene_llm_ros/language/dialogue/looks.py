"""Choosing among a few objects by what only their pictures tell: "the empty one"."""

from collections.abc import Callable
from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.dialogue.scene import Scene, ids_of, one_of
from scene_llm_ros.memory.objects import id_token

MAX_ASKED = 4  # candidates, since a look can take some seconds
OPENINGS = {
    "with": "does {} have",
    "without": "does {} have",
    "not": "is {}",
    "says": "does {} say",
}


def those_that_look(
    looks: str, ids: tuple[int, ...], is_exact: bool, ask: Callable[[str], Answer], scene: Scene
) -> tuple[tuple[int, ...] | None, str]:
    """None if that cannot be told. Then any warning.

    The reasoner is asked of each. Failing that, and unless `is_exact`, the likeliest will do.
    """
    first, _, rest = looks.partition(" ")
    is_negated = first in ("not", "without")
    opening, predicate = (OPENINGS[first], rest) if first in OPENINGS else ("is {}", looks)
    verdicts = {}
    for key in ids if len(ids) <= MAX_ASKED else ():
        answer = ask(f"{opening.format(id_token(key))} {predicate}?")
        if answer.short_answer not in ("yes", "no"):
            break
        verdicts[key] = answer
    else:
        # The same verdict on all, with no picture behind it, only means that the word is unknown.
        is_seen = all(own.views for own in verdicts.values())
        if verdicts and (is_seen or len({own.short_answer for own in verdicts.values()}) > 1):
            return tuple(k for k in ids if (verdicts[k].short_answer == "yes") != is_negated), ""
    if is_exact or is_negated or any(scene.entry(key).embedding is None for key in ids):
        return None, ""
    label = scene.entry(ids[0]).label
    phrase = f"{label} {looks}" if first in ("with", "says") else f"{looks} {label}"
    found = ids_of(scene.find(replace(one_of(ids), looks=phrase)))
    return found or None, f"That is only the one whose picture best suits {phrase!r}."
