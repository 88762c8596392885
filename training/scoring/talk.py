"""Open-ended request templates with slots for IDs, and whether an answer satisfies one.

The right choice is worked out here from the boxes, and not by the reasoner's own rules.
"""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from scene_llm_ros.api import Answer, SceneObject
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase, split_words
from training.benchmarks.records import read_records
from training.data.corpus.talking import TOPICS

GAP = re.compile(r"\{(\w+)\}")
STEP = re.compile(r"(?:^| )\d+\. (.*?)(?:, which is .*?)?\.(?= |$)")
LEAD = 1.3  # a choice has a right answer only if the best leads the next by this factor
DRAWS = 200
LEAST_IN_SCENE, LEAST_STEPS = 3, 2
# For each rule: how it measures an object against a reference, and whether the largest wins.
RULES = {
    "largest": (lambda own, _: math.prod(own.oriented_box.size), True),
    "smallest": (lambda own, _: math.prod(own.oriented_box.size), False),
    "tallest": (lambda own, _: own.box.size[2], True),
    "highest": (lambda own, _: math.exp(own.box.center[2]), True),
    "lowest": (lambda own, _: math.exp(own.box.center[2]), False),
    "closest": (lambda own, to: math.dist(own.box.center, to.box.center), False),
    "farthest": (lambda own, to: math.dist(own.box.center, to.box.center), True),
}

Filling = Mapping[str, SceneObject]
"""The object in each slot."""


@dataclass(frozen=True)
class Wish:
    task: str
    request: str
    by: str = ""
    """The rule of a choice, and the slot that it measures from."""
    to: str = ""
    answer: str = ""
    """The slot that a choice by purpose should pick."""
    needs: tuple[str, ...] = ()
    """What a sensible plan could use."""

    def text(self, filling: Filling) -> str:
        return GAP.sub(lambda gap: id_token(filling[gap[1]].id), self.request)

    def choice(self, filling: Filling) -> SceneObject | None:
        """None if none has a clear lead."""
        if not self.by:
            return filling.get(self.answer)
        measure, most = RULES[self.by]
        options = [own for gap, own in filling.items() if gap != self.to]
        options.sort(key=lambda own: measure(own, filling.get(self.to)), reverse=most)
        low, high = sorted(measure(own, filling.get(self.to)) for own in options[:2])
        return options[0] if high > LEAD * low else None


def read_wishes(path: Path) -> list[Wish]:
    wishes = []
    for record in read_records([path], "a request"):
        if record.text("task") not in TOPICS:
            raise record.wrong("task", f"one of {', '.join(TOPICS)}")
        if "by" in record and record.text("by") not in RULES:
            raise record.wrong("by", f"one of {', '.join(RULES)}")
        by, to, answer = (record.text(k) if k in record else "" for k in ("by", "to", "answer"))
        needs = record.texts("needs") if "needs" in record else ()
        wishes.append(Wish(record.text("task"), record.text("request"), by, to, answer, needs))
    return wishes


def filled(wish: Wish, entries: Sequence[SceneObject], vocabulary: Vocabulary) -> Filling | None:
    """A number stands for any object, and a noun for one of its kind. None if they are lacking."""
    random, gaps = Random(wish.request), dict.fromkeys(GAP.findall(wish.request))
    fitting = {
        gap: [e for e in entries if gap.isdecimal() or gap in vocabulary.nouns_for(e.label)]
        for gap in gaps
    }
    for _ in range(DRAWS * all(fitting.values())):
        filling = {gap: random.choice(own) for gap, own in fitting.items()}
        different = len(set(filling.values())) == len(gaps)
        if different and (wish.task != "choice" or wish.choice(filling)):
            return filling
    return None


def does_it(wish: Wish, filling: Filling, answer: Answer, vocabulary: Vocabulary) -> bool:
    text, found = answer.answer, [entry.id for entry in answer.objects]
    told = [own for own in answer.objects if id_token(own.id) in text]
    if wish.task == "scene":
        return len({own.label for own in told}) >= LEAST_IN_SCENE
    if wish.task == "choice":
        chosen = wish.choice(filling)
        return chosen is not None and found == [chosen.id] and bool(told)
    if wish.task == "plan":
        steps, needs = STEP.findall(text), set(map(singular_phrase, wish.needs))
        used = [own for own in told if id_token(own.id) in " ".join(steps)]
        apt = [own for own in used if not needs.isdisjoint(vocabulary.nouns_for(own.label))]
        has_given = all(id_token(own.id) in text for own in filling.values())
        return len(steps) >= LEAST_STEPS and 2 * len(apt) > len(used) and has_given
    named = (f"{split_words(own.label)[-1]} {id_token(own.id)}" for own in filling.values())
    return set(found) == {own.id for own in filling.values()} and all(n in text for n in named)
