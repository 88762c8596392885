"""Which nouns name which props."""

from collections import defaultdict
from functools import cached_property
from random import Random

import numpy as np

from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase
from training.data.corpus.meaning import Mention
from training.data.corpus.world import World


class Naming:
    def __init__(self, world: World, vocabulary: Vocabulary, random: Random) -> None:
        self._props, self._vocabulary, self._random = world.props, vocabulary, random
        self._named = defaultdict(list)
        for row, prop in enumerate(world.props):
            for noun in vocabulary.nouns_for(prop.label):
                self._named[noun].append(row)

    def named(self, noun: str) -> np.ndarray:
        return np.array(self._named.get(noun) or self._named.get(singular_phrase(noun), []), int)

    def labelled(self, noun: str) -> np.ndarray:
        """Among several chairs and an armchair, "the nearest chair" is not the armchair."""
        rows = self.named(noun)
        exact = rows[[self._props[row].label == noun for row in rows]]
        return exact if len(exact) > 1 else rows

    @cached_property
    def lone(self) -> list[int]:
        """The objects that their label alone picks out."""
        props = enumerate(self._props)
        return [row for row, p in props if not p.landmark and len(self.named(p.label)) == 1]

    def mention(self, row: int, loosely: bool = False) -> Mention:
        """By its label or, if `loosely`, sometimes by a synonym or a kind."""
        label, draw = self._props[row].label, self._random.random()
        if loosely and draw < 0.25 and (things := self._vocabulary.things_called(label)):
            nouns = things[0].synonyms if draw < 0.17 else things[0].kinds
            if nouns:
                return Mention(self._random.choice(sorted(nouns)))
        return Mention(label)

    def absent(self) -> str:
        """The label of a thing that nothing here is, or could be taken for."""
        things = list(self._vocabulary.things.values())
        while True:
            thing = self._random.choice(things)
            nouns = thing.synonyms | self._vocabulary.nouns_alike(thing.label)
            nouns |= {thing.label.rpartition(" ")[2]}
            if thing.is_mapped and not thing.is_landmark and self._named.keys().isdisjoint(nouns):
                return thing.label
