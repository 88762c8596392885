"""Finding a target and landmarks of which some given kinds of condition hold."""

from dataclasses import replace
from random import Random

import numpy as np

from scene_llm_ros.language.spatial.viewer import Viewer
from scene_llm_ros.language.tokens.reading import RELATIONS
from scene_llm_ros.memory.objects import id_token
from training.data.corpus.facts import NEGATIONS, SUPERLATIVES, Facts, Verdict
from training.data.corpus.meaning import Clause, Meaning, Mention
from training.data.corpus.naming import Naming

BY_DISTANCE = ("nearest", "farthest", "second_nearest")
OPPOSITES = {"not_near": "near", "farthest": "nearest", "leftmost": "rightmost", "not_on": "on"}
OPPOSITES |= {"rightmost": "leftmost", "nearest": "farthest", "near": "not_near"}
LOOSE_NEAR_M = 1.5  # up to this, people say "next to" of the nearest
MARK_TRIES = 6


class Conditions:
    """One attempt. It fills in `meaning`, which is worthless unless `draw` succeeds."""

    def __init__(
        self, facts: Facts, naming: Naming, random: Random, viewer: Viewer | None, meaning: Meaning
    ) -> None:
        self._facts, self._naming, self._random = facts, naming, random
        self._viewer, self._meaning = viewer, meaning
        self._target = 0
        self._kin = np.zeros(len(facts.props), bool)
        """What the target's noun names."""

    def draw(self, kinds: list[str], anything: bool) -> bool:
        facts, meaning, random = self._facts, self._meaning, self._random
        if not self._choose_target(kinds, anything):
            return False
        yes = maybe = self._kin
        if meaning.task == "room" and meaning.form != "room":
            wrong = meaning.many and random.random() < 0.2
            meaning.room = random.choice(facts.room) if wrong else facts.room[self._target]
            yes = maybe = yes & (facts.room == meaning.room)
        comparing = [kind for kind in kinds if kind in SUPERLATIVES or kind in BY_DISTANCE]
        for kind in (kind for kind in kinds if kind not in comparing):
            if (verdict := self._condition(kind)) is None:
                return False
            yes, maybe = yes & verdict.yes, maybe & ~verdict.no
        rivals = np.flatnonzero(maybe)
        if meaning.many:
            meaning.answers = rivals.tolist()
            return bool((yes == maybe).all())
        if not yes[self._target] or not all(self._wins(kind, rivals) for kind in comparing):
            return False
        meaning.answers = [self._target] if comparing else rivals.tolist()
        random.shuffle(meaning.clauses)
        self._rule_out()
        return len(meaning.answers) == 1 or not (kinds or meaning.room)

    def _choose_target(self, kinds: list[str], anything: bool) -> bool:
        facts, naming, meaning, random = self._facts, self._naming, self._meaning, self._random
        able = facts.solid
        if (
            kinds
            and kinds[0] in RELATIONS
            and kinds[0] not in (*BY_DISTANCE, "between", *NEGATIONS)
        ):
            able = able & facts.relation(kinds[0], self._viewer).yes.any(axis=1)
        pool = np.flatnonzero(able).tolist()
        if (kinds or meaning.task == "room") and not anything and random.random() < 0.9:
            pool = [row for row in pool if row not in naming.lone]
        if not pool:
            return False
        self._target = random.choice(pool)
        if anything:
            self._kin = facts.solid
        elif (
            not kinds
            and meaning.form in ("find", "color", "side", "room")
            and random.random() < 0.1
        ):
            meaning.target, self._kin[self._target] = Mention(id_token(self._target)), True
        else:
            meaning.target = naming.mention(self._target, loosely=True)
            kin = (naming.named if meaning.many else naming.labelled)(meaning.target.noun)
            self._kin[kin] = facts.solid[kin]
        return bool(self._kin[self._target])

    def _condition(self, kind: str) -> Verdict | None:
        """A question about all that fit is often about something else, and its answer is none."""
        facts, meaning, random = self._facts, self._meaning, self._random
        elsewhere = meaning.many and meaning.target is not None and random.random() < 0.25
        about = random.choice(np.flatnonzero(facts.solid)) if elsewhere else self._target
        if kind == "color":
            assert meaning.target is not None
            meaning.target = replace(meaning.target, color=facts.props[about].color)
            return facts.color(meaning.target.color)
        if kind not in RELATIONS:
            meaning.clauses.append(Clause(kind))
            return facts.trait(kind, self._viewer)
        if kind == "between":
            return self._between()
        if kind in NEGATIONS:
            about = random.choice(np.flatnonzero(self._kin))
        yes, no = facts.relation(NEGATIONS.get(kind, kind), self._viewer)
        if not (mark := self._mark(np.flatnonzero(yes[about]))):
            return None
        mention, rows = mark
        meaning.clauses.append(Clause(kind, (mention,)))
        verdict = Verdict(yes[:, rows].max(axis=1), no[:, rows].min(axis=1))
        return verdict.negated() if kind in NEGATIONS else verdict

    def _between(self) -> Verdict | None:
        facts = self._facts
        way = -facts.pairs.offset[self._target, :, :2]
        length = np.linalg.norm(way, axis=1) + 1e-6
        close = facts.solid & (length < 3) & (length > 0.1)
        opposed = (way @ way.T / length / length[:, None] < -0.85) & close & close[:, None]
        if not len(ends := np.argwhere(opposed)):
            return None
        first, second = (self._mark(end[None]) for end in self._random.choice(ends))
        if not (first and second):
            return None
        same = first[0].noun == second[0].noun
        marks = (Mention(first[0].noun, several=True),) if same else (first[0], second[0])
        self._meaning.clauses.append(Clause("between", marks, "between_two" if same else ""))
        rows = [self._naming.named(first[0].noun)] * 2 if same else [first[1], second[1]]
        return facts.between(*rows)

    def _wins(self, kind: str, rivals: np.ndarray) -> bool:
        facts, random = self._facts, self._random
        if kind in SUPERLATIVES:
            self._meaning.clauses.append(Clause(kind))
            return facts.superlative(kind, rivals, self._viewer) == self._target
        here = np.flatnonzero(facts.solid & (facts.room == facts.room[self._target]))
        for _ in range(MARK_TRIES):
            if not (mark := self._mark(here)):
                continue
            mention, rows = mark
            if (
                facts.by_distance(kind, rows, rivals[(rivals[:, None] != rows).all(axis=1)])
                == self._target
            ):
                close = facts.pairs.gap_m[self._target, rows].min() < LOOSE_NEAR_M
                loose = {"nearest": "near" * bool(close), "farthest": "not_near"}.get(kind, "")
                name = loose if loose and self._meaning.target and random.random() < 0.2 else kind
                self._meaning.clauses.append(Clause(name, (mention,)))
                return True
        return False

    def _mark(self, rows: np.ndarray) -> tuple[Mention, np.ndarray] | None:
        """One of those as a landmark, and all that its mention may mean."""
        facts, naming, random = self._facts, self._naming, self._random
        if self._meaning.target:
            rows = rows[~self._kin[rows]]
        if not len(rows):
            return None
        row = max(random.choices(rows.tolist(), k=2), key=lambda row: row in naming.lone)
        if facts.solid[row] and random.random() < 0.03:
            return Mention(id_token(row)), np.array([row])
        mention = naming.mention(row, loosely=bool(facts.solid[row]))
        meant = naming.named(mention.noun)
        if facts.solid[row] and random.random() < 0.15:
            verdict = facts.color(facts.props[row].color)
            if (verdict.yes | verdict.no)[meant].all():
                mention, meant = (
                    Mention(mention.noun, facts.props[row].color),
                    meant[verdict.yes[meant]],
                )
        if row not in meant or (self._meaning.target and self._kin[meant].any()):
            return None
        return replace(mention, several=len(meant) > 1 and random.random() < 0.15), meant

    def _rule_out(self) -> None:
        """Of two, "not the one on the right" is the one on the left."""
        clauses = self._meaning.clauses
        wanted = self._kin.sum() == 2 and clauses and self._random.random() < 0.12
        if wanted and (opposite := OPPOSITES.get(clauses[-1].name)):
            clauses[-1] = replace(clauses[-1], said_as=opposite, of_rival=True)
