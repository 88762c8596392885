"""Drawing questions about a world, each with one plain answer."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import yaml

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.spatial.viewer import STAND_OFF_M, Viewer
from scene_llm_ros.language.tokens.findings import NOTHING, side_of
from scene_llm_ros.vocabulary.colors import similar_colors
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words
from training.data.corpus.conditions import Conditions
from training.data.corpus.facts import MY_SIDES, SIDES, Facts
from training.data.corpus.meaning import Clause, Meaning, Mention
from training.data.corpus.naming import Naming
from training.data.corpus.world import World

TASKS = ("one", "many", "need", "room", "short", "situated")
_CHANCES = yaml.safe_load(Path(__file__).with_name("conditions.yaml").read_bytes())
SINGLING, GATHERING, OF_ANYTHING = (_CHANCES[k] for k in ("singling", "gathering", "of_anything"))
OF_ASKER = dict.fromkeys([*MY_SIDES, "nearest_me", "farthest_me"], 1.0)
VIEWED = (*SIDES, "leftmost", "rightmost", "second_left", "second_right", "frontmost", "backmost")
TRIES = 25


class Asker:
    def __init__(self, world: World, vocabulary: Vocabulary, random: Random, sure: bool) -> None:
        """If `sure`, colours are seen well enough to say that no object has one."""
        self._world, self._random, self._sure = world, random, sure
        self._facts = Facts(world)
        self._naming = Naming(world, vocabulary, random)
        self._vocabulary = vocabulary
        self._objects = np.flatnonzero(self._facts.solid).tolist()
        self._serving: Callable[[str], list[int]] = cache(self._find_serving)

    def ask(self, task: str) -> Meaning | None:
        """None if this world does not lend itself to what was drawn."""
        draw = self._random.random()
        if task == "need":
            return self._need()
        if task == "one":
            if draw < 0.05:
                return self._absent(Meaning(task, "find"))
            return self._described(task, "find", self._kinds(SINGLING, (10, 52, 31, 7)))
        if task == "situated" and draw < 0.3:
            return self._described(task, "side", self._kinds(SINGLING, (6, 3)))
        forms = {
            "many": ("all",),
            "room": ("find", "find", "find", "all", "count", "exists", "room"),
            "short": ("count", "count", "exists", "exists", "what", "what", "color", "color"),
            "situated": ("find", "count", "exists", "color", "what"),
        }[task]
        form = self._random.choice(forms)
        many = form in ("all", "count", "exists")
        if form == "what":
            kinds = self._kinds({"nearest_me": 1} if task == "situated" else OF_ANYTHING, (0, 1))
        elif task == "situated":
            kinds = self._kinds(dict.fromkeys(MY_SIDES, 1.0) if many else OF_ASKER, (0, 1))
        elif draw > 0.87 and form not in ("color", "room"):
            return self._absent(Meaning(task, form, many=many))
        else:
            kinds = self._kinds(GATHERING if many else SINGLING, (40, 52, 8))
        return self._described(task, form, kinds)

    def _kinds(self, weights: dict[str, float], counts: tuple[int, ...]) -> list[str]:
        """`counts` weighs how many conditions there are, from none."""
        (count,) = self._random.choices(range(len(counts)), counts)
        drawn = self._random.choices(list(weights), list(weights.values()), k=count)
        return list(dict.fromkeys(drawn))

    def _described(self, task: str, form: str, kinds: list[str]) -> Meaning | None:
        random = self._random
        if form in ("color", "color_either"):
            kinds = [kind for kind in kinds if kind != "color"]
        many = form in ("all", "count", "exists") or (
            form == "what" and kinds[0] not in ("nearest", "nearest_me")
        )
        anything = form == "what" or (
            bool(kinds) and kinds[0] in OF_ANYTHING and form != "all" and random.random() < 0.04
        )
        anything = anything and form in ("what", "find", "count", "exists")
        for _ in range(TRIES):
            meaning = Meaning(task, form, many=many)
            viewer = self._viewer(meaning, kinds, required=task == "situated")
            if viewer is None and (task == "situated" or OF_ASKER.keys() & set(kinds)):
                continue
            conditions = Conditions(self._facts, self._naming, random, viewer, meaning)
            if conditions.draw(kinds[:1] if anything else kinds, anything):
                return self._answered(meaning, viewer)
        return None

    def _viewer(self, meaning: Meaning, kinds: list[str], required: bool) -> Viewer | None:
        """Puts into `meaning` where the asker says that they stand and look, if they do."""
        random, pose, centers = self._random, self._world.viewpoint, self._facts.boxes.center
        draw, matters = random.random(), not set(kinds).isdisjoint([*VIEWED, *MY_SIDES])
        if draw > ((0.15 if pose else 1.0) if required else 0.5 if matters else 0.02):
            return None if pose is None else Viewer.at(pose)
        lone = self._naming.lone
        if len(lone) < 2:
            return None
        faced, stood = random.sample(lone, 2)
        if required or random.random() < 0.1:
            meaning.faced, meaning.stood = self._naming.mention(faced), self._naming.mention(stood)
            ahead = unit(centers[faced, :2] - centers[stood, :2] + 1e-6)
            return Viewer(centers[stood], ahead, placed=True, stated=True)
        gaze = self._facts.gaze(np.array([faced]))
        if random.random() < 0.12:
            meaning.stood = self._naming.mention(faced)
            return Viewer(centers[faced], -gaze, placed=True, stated=True)
        meaning.faced = self._naming.mention(faced)
        position = centers[faced] - STAND_OFF_M * np.append(gaze, 0)
        return Viewer(position, gaze, placed=False, stated=True)

    def _answered(self, meaning: Meaning, viewer: Viewer | None) -> Meaning | None:
        found, boxes = meaning.answers or [], self._facts.boxes
        first = self._world.props[found[0]] if found else None
        if first and viewer:
            meaning.side = side_of(viewer, boxes[np.array(found[:1])])
            off = (viewer.bearing(boxes)[found[0]] + 45) % 90 - 45
            if meaning.form == "side" and abs(off) > 30:
                return None
        if meaning.form in ("color", "side", "room") and len(found) != 1:
            return None
        meaning.short = {
            "count": str(len(found)),
            "exists": "yes" if found else "no",
            "color": first.color if first else "",
            "side": meaning.side,
            "room": first.room if first else "",
        }.get(meaning.form, "" if found else NOTHING)
        if not meaning.many and meaning.clauses and self._random.random() < 0.06:
            # People mention things that the map lacks.
            name = self._random.choice(("near", "near", "holds", "holds", "on", "below", "above"))
            meaning.clauses.append(Clause(name, (Mention(self._naming.absent()),)))
        return meaning

    def _absent(self, meaning: Meaning) -> Meaning | None:
        """Of a thing that is not here, or not in that colour."""
        random, props = self._random, self._world.props
        meaning.target = Mention(self._naming.absent())
        if self._sure and random.random() < 0.25:
            noun = self._naming.mention(random.choice(self._objects)).noun
            taken = {props[row].color for row in self._naming.named(noun)}
            taken |= {other for color in taken for other in similar_colors(color)}
            if not (colors := sorted(load_words("colors").keys() - taken)):
                return None
            meaning.target = Mention(noun, random.choice(colors))
        elif random.random() < 0.4:
            mark = self._naming.mention(random.choice(self._objects))
            meaning.clauses = [
                Clause(random.choice(("near", "on", "nearest")[: 3 - meaning.many]), (mark,))
            ]
        if meaning.task == "room":
            meaning.room = random.choice(list(self._world.rooms))
        meaning.short = {"count": "0", "exists": "no"}.get(meaning.form, NOTHING)
        return meaning

    def _need(self) -> Meaning | None:
        random, props = self._random, self._world.props
        label = props[random.choice(self._objects)].label
        if lacking := random.random() < 0.12:
            label = self._naming.absent()
        uses = [use for thing in self._vocabulary.things_called(label) for use in thing.uses]
        if not uses:
            return None
        need = random.choice(uses)
        found = self._serving(need)
        if lacking and found:
            return None
        return Meaning("need", "need", need=need, answers=found, short="" if found else NOTHING)

    def _find_serving(self, need: str) -> list[int]:
        things = (
            self._vocabulary.things_called(self._world.props[row].label) for row in self._objects
        )
        pairs = zip(self._objects, things, strict=True)
        return [row for row, own in pairs if any(need in thing.uses for thing in own)]
