"""Putting an object's ID in the place of the name that a user gave it, for every reasoner."""

import unicodedata

from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.names import key_of
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import WORD, singular_phrase


class GivenNames:
    def __init__(self, snapshot: Snapshot, vocabulary: Vocabulary) -> None:
        # A name that is a plain noun, such as "mug", stays one, or mugs could not be counted.
        self._ids = {
            key_of(entry.name): entry.id
            for entry in snapshot.objects
            if entry.name
            and singular_phrase(entry.name).removeprefix("the ") not in vocabulary.nouns
        }
        self._rooms = {key_of(entry.room) for entry in snapshot.objects if entry.given_room}
        self._longest = max(map(len, (*self._ids, *self._rooms)), default=0)

    def as_ids(self, text: str) -> str:
        """The longest name wins, so "Anna's room" is left alone where a doll is called Anna."""
        if not self._ids:
            return text
        text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        words, parts, done, start = list(WORD.finditer(text)), [], 0, 0
        while start < len(words):
            ends = range(min(start + self._longest + 1, len(words)), start, -1)
            runs = (
                (end, key_of(text[words[start].start() : words[end - 1].end()])) for end in ends
            )
            known = (run for run in runs if run[1] in self._ids or run[1] in self._rooms)
            end, key = next(known, (start + 1, ()))
            if key in self._ids:
                parts += [text[done : words[start].start()], id_token(self._ids[key])]
                done = words[end - 1].end()
            start = end
        return "".join([*parts, text[done:]])
