"""Putting IDs in the place of "it", "their", "that mug" and "the other one" in a whole question."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.context import Frame
from scene_llm_ros.language.dialogue.ellipsis import JOINTS, frame_around
from scene_llm_ros.language.dialogue.moves import Ask, Move, Pick
from scene_llm_ros.language.dialogue.phrases import (
    Phrase,
    asks,
    ends_of,
    named_phrases,
    noun_phrases,
)
from scene_llm_ros.language.dialogue.scene import tokens_of
from scene_llm_ros.language.dialogue.selection import read_selector
from scene_llm_ros.language.dialogue.small_talk import for_the_parser, without_small_talk
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import Word, at, joined
from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.text.sentences import mention


class References:
    """Those of one utterance."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self._scene, self._context = chooser, chooser.scene, chooser.context
        self._about: list[int] = []
        self._warning = ""

    def question(self, words: list[Word], said: str) -> Move:
        """If nothing in it points back, it goes on just as it was typed."""
        is_else = any(word.text == "else" for word in words)
        words = self._without_partitive(self._with_last_landmark(words) if is_else else words)
        for index in reversed(pronouns.outward(words)):
            words = self._with_referent(words, index)
        for phrase in reversed(noun_phrases(words)):
            if ids := self._pointed_at(words, phrase):
                words = [*words[: phrase.start], self._word_for(ids), *words[phrase.end :]]
        choices = [own for own in noun_phrases(words) if self._is_choice(words, own)]
        choices = [own for own in choices if own.head.role or asks(words)]
        for phrase in reversed(choices):
            move, end = self._chosen(words, phrase)
            if isinstance(move, Pick) and len(move.ids) == 1 and phrase is not choices[0]:
                words = [*words[: phrase.start], self._word_for(move.ids), *words[end:]]
            elif move:
                return move
        besides = self._besides() if is_else else None
        words = [word for word in words if word.text != "else" or besides is None]
        is_same = words == without_small_talk(words_in(said, self._scene))
        question = said if is_same and at(words, 0).role != "and" else for_the_parser(words)
        return Ask(question or said, tuple(self._about), besides, self._warning)

    def _besides(self) -> int | None:
        """What "else" leaves out: the last object that was spoken of, and is not asked about."""
        context = self._context
        spoken = self._scene.present(context.recent[:2] * (len(context.focus) == 1))
        return next((key for key in spoken if key not in self._about), None)

    def _with_last_landmark(self, words: list[Word]) -> list[Word]:
        """After "what is on the desk?", "what else is on it?" is about the desk."""
        last = words_in(self._context.question, self._scene)
        for index in pronouns.outward(words):
            joint = at(words, index - 1)
            for mark in named_phrases(last) if joint.role == "relation" else ():
                if at(last, mark.start - 1).value == joint.value:
                    return [*words[:index], *last[mark.start : mark.end], *words[index + 1 :]]
        return words

    def _without_partitive(self, words: list[Word]) -> list[Word]:
        """ "The biggest of those mugs" is "the biggest", which is chosen from them anyway."""
        phrases = noun_phrases(words)
        if not any(self._is_choice(words, own) for own in phrases):
            return words
        ends = {own.start: own.end for own in phrases if own.determiner.role == "pointing"}
        for index, word in enumerate(words):
            is_part = at(words, index - 1).value == "of" or (index == 1 and words[0].role == "link")
            if is_part and word.role in ("pronoun", "pointing") and word.is_plural:
                return [*words[: index - 1], *words[ends.get(index, index + 1) :]]
        return words

    def with_landmarks(self, words: list[Word]) -> list[Word]:
        """Only the pronouns of "next to it", "left of that" and "by that mug" are resolved."""
        words = self._without_partitive(words)
        for index in reversed(pronouns.outward(words)):
            joint = at(words, index - 1)
            is_part = joint.value == "of" and at(words, index - 2).role not in ("place", "part")
            if joint.role in JOINTS and not is_part:
                words = self._with_referent(words, index)
        for phrase in reversed(noun_phrases(words)):
            is_mark = at(words, phrase.start - 1).role == "relation"
            if is_mark and (ids := self._pointed_at(words, phrase)):
                words = [*words[: phrase.start], self._word_for(ids), *words[phrase.end :]]
        return words

    def _with_referent(self, words: list[Word], index: int) -> list[Word]:
        context, scene = self._context, self._scene
        ids = self.chooser.group() if words[index].is_plural else context.focus[:1]
        if not ids:
            unfound = Word("noun", "", context.unfound, f" {context.unfound}")
            return pronouns.substituted(words, index, unfound) if context.unfound else words
        if len(context.focus) > 1 and len(context.candidates) > 1 and len(ids) == 1:
            for key in scene.known(ids):
                self._warning = (
                    f"Of those last named, I take the first: {mention(scene.entry(key))}."
                )
        return pronouns.substituted(words, index, self._word_for(ids))

    def _pointed_at(self, words: list[Word], phrase: Phrase) -> Sequence[int]:
        """ "That mug" is the last that was spoken of, and "those mugs" the last few."""
        context, scene, head = self._context, self._scene, phrase.head
        if phrase.determiner.role != "pointing" or head.role != "noun":
            return ()
        spoken = self.chooser.group() if head.is_plural else (*context.focus, *context.recent)
        ids = [key for key in scene.known(spoken) if scene.is_a(key, head.value)]
        if colors := [w.value for w in words[phrase.start : phrase.end] if w.role == "color"]:
            fitting = scene.all_that_are(
                Description(head.value, constraints=(Constraint(colors[0]),))
            )
            ids = [key for key in ids if key in fitting]
        return ids if head.is_plural else ids[:1]

    def _is_choice(self, words: list[Word], phrase: Phrase) -> bool:
        """Not in "the mug next to the red one", whose "one" is of the same sentence."""
        head, own = phrase.head, words[phrase.start : phrase.end]
        is_other = head.role == "noun" and any(word.role == "other" for word in own)
        if not (head.role in ("one", "") or (is_other and self.chooser.has_kind(head.value))):
            return False
        follows_noun = any(w.role in ("noun", "anything") for w in words[: phrase.start])
        if not phrase.determiner.role or (
            follows_noun and all(w.value != "distance" for w in words)
        ):
            return False
        after = words[phrase.end : phrase.end + 3]
        is_of_named = at(after, 0).value == "of" and any(word.role == "noun" for word in after)
        is_of_named = is_of_named and after[1].role != "pointing"
        is_unfinished = own[-1].role in ("place", "quality") or at(after, 0).role == "room"
        return not is_of_named and (bool(head.role) or not is_unfinished)

    def _chosen(self, words: list[Word], phrase: Phrase) -> tuple[Move | None, int]:
        """The objects that the phrase chooses, and where it ends."""
        frame, ends = frame_around(words, phrase, self._scene), ends_of(words, phrase)
        end = next(n for n in ends if joined(words[n:]) == frame.after)
        if not read_selector(words[phrase.start : end], self._scene).describes:
            end = ends[min(1, len(ends) - 1)]  # "is the one on the desk red?"
        selector = self.chooser.understood(read_selector(words[phrase.start : end], self._scene))
        is_what = at(words, phrase.start - 1).value == "what" and not joined(words[end:]).strip(
            "? "
        )
        frame = Frame() if is_what else Frame(frame.before, joined(words[end:]))
        return self.chooser.pick(selector, frame) if selector.describes else None, end

    def _word_for(self, ids: Sequence[int]) -> Word:
        self._about[:0] = ids
        text = tokens_of(self._scene.known(ids) or ids)
        return Word("id", str(ids[0]), text.casefold(), f" {text}")
