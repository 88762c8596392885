"""Filling an intent's plain form with what an utterance names."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from string import Formatter

from scene_llm_ros.language.paraphrase.examples import Intent
from scene_llm_ros.language.paraphrase.masking import Masked

NAMING = ("thing", "things", "mark")


@dataclass(frozen=True)
class Setting:
    """What has gone before an utterance."""

    state: str = "alone"
    """Or an answer about `one` object or `several`, or the question which is meant: `asked`."""
    is_offered: Callable[[str], bool] = lambda _: False
    """Whether a noun names the objects among which a reply would choose."""


def filled(intent: Intent, said: Masked, setting: Setting) -> str:
    """Its first form that has a place for all that is said. Empty if none has."""
    slots = dict(said.slots)
    is_timely = not intent.when or setting.state in intent.when
    if not (is_timely and said.content <= intent.content and len(slots) == len(set(said.slots))):
        return ""
    words = slots | _subjects(intent, said, setting)
    words["link"] = "from" if "from thing" in said.content else "to"
    words |= {"in": "in"} if "in location" in said.content else {}
    for form in intent.forms:
        gaps = _gaps_in(form)
        is_whole = sum(gap in NAMING for gap in gaps) == len(said.mentions)
        if is_whole and set(slots) <= set(gaps) <= set(words):
            return form.format(**words)
    return ""


def _subjects(intent: Intent, said: Masked, setting: Setting) -> dict[str, str]:
    words = {}
    if said.mentions:
        first, last = said.mentions[0], said.mentions[-1]
        words = {"things": first.as_plural, "mark": last.phrase}
        words |= {} if first.is_plural else {"thing": first.phrase}
    if setting.state != "alone" and (said.referent or said.names <= intent.words):
        is_many = said.refers_to_many or (not said.referent and setting.state == "several")
        pronoun = "them" if is_many else "it"
        words[pronoun] = said.referent if " " in said.referent else pronoun
        words |= {} if said.referent else {"unsaid": pronoun}
    return words


@cache
def _gaps_in(form: str) -> tuple[str, ...]:
    return tuple(name for _, name, _, _ in Formatter().parse(form) if name)
