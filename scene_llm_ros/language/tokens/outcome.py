"""What the model gives back for one question."""

from dataclasses import dataclass

import numpy as np

from scene_llm_ros.language.spatial.appearance import basic_color
from scene_llm_ros.language.tokens.evidence import Evidence
from scene_llm_ros.language.tokens.findings import side_of
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.vocabulary.words import split_words


@dataclass(frozen=True)
class Pointing:
    prompt_objects: PromptObjects
    sentence: Sentence
    evidence: Evidence
    rank: np.ndarray
    """For each slot, the chance that it is the one meant."""
    truth: np.ndarray
    """And the chance that all that was said of it holds."""
    present: float
    """The chance that there is such a thing at all."""

    @property
    def chances(self) -> np.ndarray:
        return self.truth if self.evidence.reading.many else self.rank

    @property
    def found(self) -> list[int]:
        """Slots, best first."""
        order = np.argsort(-self.chances, kind="stable").tolist()
        if self.evidence.reading.many:
            return [slot for slot in order if self.chances[slot] > 0.5]
        return order[:1] if self.present > 0.5 else []

    @property
    def facts(self) -> tuple[str, str, str]:
        """The first object's colour, its side from the asker and its room, where known."""
        if not (found := self.found):
            return "", "", ""
        entry, box = (
            self.prompt_objects.entries[found[0]],
            self.prompt_objects.boxes[np.array(found[:1])],
        )
        return basic_color(entry), side_of(self.evidence.viewer, box), entry.room.lower()


@dataclass(frozen=True)
class Written:
    words: str
    slots: list[int]
    """Those whose ID tokens follow the words."""

    @property
    def short(self) -> str:
        return " ".join(split_words(self.words))

    @property
    def is_tally(self) -> bool:
        return self.short.isdecimal() or self.short in ("yes", "no")
