"""Putting an object's ID in the place of the name that a user gave it, for every reasoner."""

import re
import unicodedata
from dataclasses import replace
from functools import partial

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.text.sentences import with_article
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.names import key_of
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import WORD, singular_phrase

OWNER = re.compile(r"(?i)\b(?!(?:what|where|who|how|it|that|there|here|let)')\w+'s \w+")


class GivenNames:
    def __init__(self, snapshot: Snapshot, vocabulary: Vocabulary) -> None:
        # A name that is a plain noun, such as "mug", stays one, or mugs could not be counted.
        self._ids = {
            key_of(entry.name): entry.id
            for entry in snapshot.objects
            if entry.name
            and singular_phrase(entry.name).removeprefix("the ") not in vocabulary.nouns
        }
        rooms = {entry.room for entry in snapshot.objects if entry.given_room}
        self._rooms = set(map(key_of, rooms))
        self._names = rooms | {entry.name for entry in snapshot.objects if entry.name}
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

    def polished(self, answer: Answer, question: str) -> Answer:
        """The token model puts an article before any name. `question` has its IDs."""
        text = answer.answer
        for name in self._names if answer.reasoner == "tokens" else ():
            said = rf"(?i)\b(?:the|an?) {re.escape(name)}(?= <OBJ|[.,])"
            text = re.sub(said, partial(_as_said, with_article(name)), text)
        owner, first = OWNER.search(question), next(iter(answer.objects), None)
        if owner and first and OWNER.match(first.name) and key_of(owner[0]) not in self._rooms:
            warning = f"Nothing is called {owner[0]}. This is {first.name}."
            named = id_token(first.id) in question or key_of(owner[0])[0] in key_of(first.name)
            answer = replace(answer, warnings=(*answer.warnings, *[warning] * (not named)))
        return replace(answer, answer=text)


def _as_said(name: str, found: re.Match[str]) -> str:
    return name[0].upper() + name[1:] if found[0][0].isupper() else name
