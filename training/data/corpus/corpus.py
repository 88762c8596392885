"""Lessons: one scene each, with many questions about it. The same seed gives the same lesson."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.language.tokens.reading import Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words
from training.data.bank.looks import Bank, is_held_out
from training.data.corpus.asking import Asker
from training.data.corpus.furnishing import Furnisher
from training.data.corpus.meaning import Meaning
from training.data.corpus.sighting import SCRAPS, Sighting, Source, sight
from training.data.corpus.wording import Worder
from training.data.corpus.world import World

SOURCES: dict[Source, float] = {"written": 0.15, "scanned": 0.45, "mapped": 0.4}
SEVERAL_ROOMS = 0.25  # of scenes
ROOM_BOOST = 1 / SEVERAL_ROOMS  # only those can be asked about rooms
OBJECTS_PER_QUESTION = 8  # take as many tokens. So steps take equal time, and no process waits
HELD_OUT_EVERY = 6
FREE_NEEDS = 0.4  # of needs in training are whole sentences whose answers are not known


@dataclass(frozen=True)
class Example:
    text: str
    reading: Reading
    meaning: Meaning


@dataclass(frozen=True)
class Lesson:
    sighting: Sighting
    examples: list[Example]


@dataclass(frozen=True)
class SimulatedLesson(Lesson):
    world: World
    source: Source


class Corpus:
    def __init__(self, vocabulary: Vocabulary, bank: Bank, held_out: bool, most: int) -> None:
        """The two halves share no furniture model and no wording. `most` limits the objects."""
        self._vocabulary, self._held_out, self._most = vocabulary, held_out, most
        looks = [look for look in bank.looks if is_held_out(look.model) == held_out]
        self._furnisher = Furnisher(vocabulary, looks)

    def scene(self, seed: str) -> SimulatedLesson:
        """With no questions."""
        random = Random(f"{self._held_out} {seed}")
        return self._scene(random, random.random() < SEVERAL_ROOMS)

    def _scene(self, random: Random, several: bool) -> SimulatedLesson:
        (source,) = random.choices(list(SOURCES), list(SOURCES.values()))
        while True:
            world = self._furnisher.world(random, several, int(self._most / (1 + SCRAPS)))
            rng = np.random.default_rng(random.getrandbits(64))
            sighting = sight(world, source, self._vocabulary, rng)
            if len(sighting.snapshot.objects) <= self._most:
                return SimulatedLesson(sighting, [], world, source)

    def lesson(self, seed: str, count: int, tasks: Mapping[str, float]) -> SimulatedLesson:
        """With a few less than `count` questions. `tasks` says how often each is drawn."""
        random = Random(f"{self._held_out} {seed}")
        several = random.random() < SEVERAL_ROOMS or not any(tasks[t] for t in tasks if t != "room")
        lesson = self._scene(random, several)
        world, source, sighting, examples = (
            lesson.world,
            lesson.source,
            lesson.sighting,
            lesson.examples,
        )
        asker = Asker(world, self._vocabulary, random, sure=source != "scanned")
        worder = Worder(random, self._held_out, self._chatty)
        weights = [w * (ROOM_BOOST * several if task == "room" else 1) for task, w in tasks.items()]
        count = max(count - len(sighting.snapshot.objects) // OBJECTS_PER_QUESTION, 1)
        while len(examples) < count:
            (task,) = random.choices(list(tasks), weights)
            if task == "need" and not self._held_out and random.random() < FREE_NEEDS:
                need = random.choice(load_words("requests")["by_need"])
                meaning: Meaning | None = Meaning(
                    task, "need", need=need.rstrip(".?!"), answers=None
                )
            else:
                meaning = asker.ask(task)
            if meaning:
                for first in (world.props[key] for key in (meaning.answers or [])[:1]):
                    meaning.color, meaning.found_in = first.color, first.room
                examples.append(Example(*worder(meaning), meaning))
        return lesson

    @cached_property
    def _chatty(self) -> list[str]:
        """The vocabulary's requests by name that hold one noun, with a gap in its place."""
        nouns, frames = Nouns(self._vocabulary, lambda _: True), []
        for text in load_words("requests")["by_name"]:
            sentence = Sentence(text, nouns)
            if len(spans := set(sentence.nouns.values())) == 1:
                ((_, start, end),) = spans
                if start and sentence.words[start - 1] in ("the", "my", "that", "a", "our"):
                    words = [*sentence.words[:start], "{D}", *sentence.words[end:]]
                    frames.append(" ".join(words).rstrip(".?! "))
        held_out = frames[HELD_OUT_EVERY - 1 :: HELD_OUT_EVERY]
        return [frame for frame in frames if (frame in held_out) == self._held_out]
