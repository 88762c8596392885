"""A sentence on how an object looks, written from its picture and checked against the map."""

import re
from itertools import takewhile

from scene_llm_ros.language.answer import ObjectView
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import name_of
from scene_llm_ros.language.vision.looker import LEAST_CHANCE, Look, Looker
from scene_llm_ros.language.vision.question import THING, prompt
from scene_llm_ros.language.vision.subjects import SubjectFinder
from scene_llm_ros.language.vision.tagging import has, listed, words_in
from scene_llm_ros.memory.objects import SceneObject

# The sentence starts as the question does, and the rest is a verb and its clauses.
PREDICATE = re.compile(r"(?:The|It|This) .*?\b((?:is|are|has|have) [^.]*)")
CLAUSE = re.compile(r",? and (?=is |has |says |it )|,? (?=with |that |which )")
NEAR_M = 0.3  # another object that is named must be this near, to have been in the picture


def appearance(
    entry: SceneObject, looker: Looker, facts: FactChecker, finder: SubjectFinder
) -> str:
    """Empty if the model is unsure, or if the map contradicts all that it wrote."""
    question = prompt("description").replace(THING, name_of(entry))
    draft, chance = looker.write(Look(ObjectView.of(entry), of_print=False), question)
    return checked(draft, entry, facts, finder) if chance >= LEAST_CHANCE else ""


def checked(draft: str, entry: SceneObject, facts: FactChecker, finder: SubjectFinder) -> str:
    """The draft, up to its first clause with a wrong colour or an object that is not there."""
    if not (match := PREDICATE.match(draft)):
        return ""
    text = match[1]
    ends = [cut.start() for cut in CLAUSE.finditer(text)] + [len(text)]
    true = takewhile(lambda end: _holds(text[:end], entry, facts, finder), ends)
    kept = text[: max(true, default=0)]
    return kept and f"{'They' if kept.startswith(('are', 'have')) else 'It'} {kept}."


def _holds(text: str, entry: SceneObject, facts: FactChecker, finder: SubjectFinder) -> bool:
    tokens = list(
        takewhile(
            lambda t: t.text.casefold() not in listed("quoting"), finder.tagged(words_in(text))
        )
    )
    own = takewhile(
        lambda token: token.value != "with" and not has([token], "auxiliary"), tokens[1:]
    )
    colors = [token.value for token in own if token.role == "color" and tokens[0].role == "copula"]
    if not all(color in entry.main_colors or facts.has_color(entry, color) for color in colors):
        return False
    near = [other for other in facts.layout.entries if other.box.gap(entry.box) <= NEAR_M]
    nouns = (token.value for token in tokens if finder.is_mapped(token))
    return all(any(facts.is_called(other, noun) for other in near) for noun in nouns)
