"""From an utterance and its context to a move. `Resolver.move` tries each way of leaning on it."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue import ellipsis, pronouns
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.context import Context, Frame
from scene_llm_ros.language.dialogue.moves import Ask, Move, Pick, Say
from scene_llm_ros.language.dialogue.phrases import (
    Phrase,
    asks,
    ends_of,
    noun_phrases,
    opens_question,
)
from scene_llm_ros.language.dialogue.remarks import remark_in
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import Selector, read_selector
from scene_llm_ros.language.dialogue.words import ADJECTIVES, MARKS, Word, at, joined, words_in
from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.text.sentences import in_series, mention
from scene_llm_ros.memory.objects import id_token

NEXT_TO_IT = "the one next to it"


class Resolver:
    def __init__(self, scene: Scene, context: Context) -> None:
        self._scene, self._context, self._chooser = scene, context, Chooser(scene, context)
        self._last = words_in(context.question, scene)
        self._about: list[int] = []
        self._warning = ""

    def move(self, said: str) -> Move:
        words = self._spelt_out(words_in(said, self._scene))
        is_question = asks(words)
        move = self._remark(words) if not is_question or self._context.is_asking else None
        move = move or (self._of_the_group(words) if is_question else self._fragment(words))
        return move or self._question(words, said)

    def _spelt_out(self, words: list[Word]) -> list[Word]:
        """With the pronoun that it leaves unsaid."""
        for index, word in enumerate(words):
            if word.role == "neighbour" and at(words, index - 1).role in ("article", "possessive"):
                end = index + 1 + (at(words, index + 1).role in ("one", "noun"))
                return [*words[: index - 1], *words_in(NEXT_TO_IT, self._scene), *words[end:]]
        if not self._context.is_asking:
            words = pronouns.with_destination(pronouns.as_question(words))
        whole = pronouns.with_subject(words)
        return words_in(whole, self._scene) if whole else words

    def _remark(self, words: list[Word]) -> Move | None:
        context, candidates = self._context, self._scene.present(self._context.candidates)
        if any(opens_question(words, n) for n in range(len(words))) or any(
            word.role in ("property", "intent", "which", "opening") for word in words
        ):
            return None
        selector = read_selector(words, self._scene)
        if replace(selector, looks="").describes and not any(w.role == "none" for w in words):
            return None
        remark = remark_in(words, context.is_asking, self._scene)
        if remark in ("thanks", "cancel") or (remark == "yes" and not context.is_asking):
            return Say(Answer(Status.ANSWERED, "All right."), drops_question=remark == "cancel")
        if remark == "neither" or (remark == "no" and context.is_asking):
            return self._chooser.another(spurned=context.candidates)
        if remark in ("other", "no"):
            return self._chooser.pick(Selector(is_other=True), context.frame)
        if candidates and remark in ("either", "all", "yes"):
            ids = candidates[:1] if remark == "either" else candidates
            return Pick(ids, context.candidates, context.frame, several=remark == "all")
        return None

    def _fragment(self, words: list[Word]) -> Move | None:
        """It asks nothing itself, so it chooses an object or changes the last question."""
        words = ellipsis.with_landmark(self._last, words)
        landmarks = [n for n in pronouns.outward(words) if at(words, n - 1).role in ellipsis.JOINTS]
        for index in reversed(landmarks):
            if words[index - 1].value != "of" or at(words, index - 2).role == "place":
                words = self._with_referent(words, index)
        core = ellipsis.core_of(words)
        first = next(iter(noun_phrases(core)), None)
        stands_in = any(
            own.head.role in ("one", "") for own in noun_phrases(core)[:1] if not own.start
        )
        query = self._scene.read(self._context.question)
        is_tally = query is not None and query.is_exact and not self._context.is_asking
        if stands_in and is_tally and first and first.head.is_plural:
            stands_in = False  # "how many red mugs?", "and blue ones?"
        selector = self._chooser.understood(read_selector(words, self._scene))
        is_kind = bool(selector.noun) and self._chooser.has_kind(selector.noun)
        is_cued = ellipsis.is_cued(words)
        is_bare = not any(word.role in ("noun", "anything", "wish", "viewer") for word in core)
        if self._context.is_asking:
            chooses = not selector.noun or is_kind or bool(selector.ids)
            if selector.looks and not (stands_in or is_kind or at(core, 0).role == "pronoun"):
                chooses = at(core, 0).role in ("relation", "without", "empty", "quality")
        else:
            chooses = stands_in or selector.is_other or (is_kind and is_cued and not is_tally)
            chooses = chooses and (not selector.noun or is_kind)
            if is_bare and (selector.positions or selector.constraints):
                swaps = len(core) == 1 and any(w.role == core[0].role for w in self._last)
                is_joined = at(core, 0).role in ellipsis.JOINTS
                chooses = chooses or not (swaps or is_joined or selector.ids or selector.looks)
        if chooses and (selector.describes or (is_kind and self._context.is_asking)):
            return self._chooser.pick(selector, self._context.frame)
        if pronouns.outward(core) == [0] and len(core) == 1:  # "and that one?"
            return self._chooser.pick(Selector(ids=self._context.focus[:1]), self._context.frame)
        is_placed = at(core, 0).role in ellipsis.JOINTS
        if not (is_cued or is_placed):
            return None
        question = ellipsis.merged(self._loosened(core), core, self._context.kind, self._scene)
        return self._question(words_in(question, self._scene), question) if question else None

    def _loosened(self, core: list[Word]) -> list[Word]:
        """ "And in the kitchen?" is about another mug than the one that was chosen."""
        is_place = at(core, 0).role == "relation" or not noun_phrases(core)
        ids = [n for n, word in enumerate(self._last) if word.role == "id"]
        query = self._scene.read(self._context.question)
        if not (is_place and ids and self._context.kind and query and not query.is_exact):
            return self._last
        if query.targets[0].object_id is None:
            return self._last
        kind = words_in(f"the {self._context.kind}", self._scene)
        return [*self._last[: ids[0]], *kind, *self._last[ids[0] + 1 :]]

    def _of_the_group(self, words: list[Word]) -> Move | None:
        """ "Which of them is red?", "how many are on the desk?", "are they all empty?"."""
        said = [word for word in words if word.role not in (*MARKS, "filler", "again", "and")]
        group = [
            n
            for n, word in enumerate(said)
            if word.role in ("pronoun", "pointing") and word.is_plural
            if not pronouns.has_antecedent(said, n)
        ]
        is_part = any(at(said, n - 1).text.endswith(("of", "among", "amongst")) for n in group)
        opener = next(
            (w for n, w in enumerate(said) if asks([w]) or opens_question(said, n)), Word()
        )
        start = said.index(opener) if opener.role else 0
        after = at(said, start + 1)
        if opener.value == "count":
            tally = "count"
        elif opener.role == "copula" and group and group[0] <= start + 3:
            tally = "any" if after.text in ("any", "some", "one", "either") else "all"
        elif opener.text == "which" or (is_part and opener.role in ("opening", "which")):
            tally = ""
        else:
            return None
        rest = [
            w
            for n, w in enumerate(said)
            if (n not in group and w.value != "of") or n > max(group, default=0) + 1
        ]
        rest = [w for w in rest if w.role not in ("all", "either")]
        selector = read_selector(self._with_referents(rest), self._scene)
        if (selector.noun and not group) or selector.ids or any(w.role == "or" for w in said):
            return None
        if any(own.head.role == "anything" for own in noun_phrases(said)) and not group:
            return None
        if any(
            w.role in ("room", "viewer", "wish") or w.value.startswith("same")
            for w in said[start + 1 : start + 3]
        ):
            return None
        if any(w.role == "word" for w in said[start + 1 : start + 2]) and not group:
            return None  # "how many gizmos", "which gizmo"
        last = self._scene.read(self._context.question)
        if tally == "count" and selector.place and not group and last and last.is_exact:
            return self._fragment([word for word in words if word is not opener])
        if tally == "count" and not selector.describes and not group:
            kind = self._context.kind
            return Ask(f"how many {kind}s are there?") if kind else None
        if not selector.describes or any(w.value.startswith("same") for w in said):
            return None
        several = bool(tally) or any(word.text == "are" for word in said)
        return self._chooser.among(replace(selector, several=several), tally, joined(words))

    def _question(self, words: list[Word], said: str) -> Move:
        """It asks something, of things that it may point back to."""
        resolved = self._with_referents(words)
        for phrase in noun_phrases(resolved):
            if move := self._chosen_within(resolved, phrase):
                return move
        focus = self._scene.present(self._context.focus)
        if any(word.text == "else" for word in words) and len(focus) == 1 and not self._about:
            return Ask(f"{joined(resolved).strip('?. ')} other than {id_token(focus[0])}?")
        is_changed = resolved != words_in(said, self._scene)
        return Ask(
            joined(resolved).strip() if is_changed else said, tuple(self._about), self._warning
        )

    def _chosen_within(self, words: list[Word], phrase: Phrase) -> Move | None:
        """As in "how big is the other one?"."""
        own = words[phrase.start : phrase.end]
        is_other = any(word.role == "other" for word in own) and phrase.head.role == "noun"
        is_other = is_other and self._chooser.has_kind(phrase.head.value)
        stands_in = phrase.head.role in ("one", "") and phrase.determiner.role in (
            "article",
            "pointing",
            "either",
        )
        is_whichever = at(words, phrase.end).role == "copula" and phrase.determiner.role == "either"
        if not (is_other or stands_in) or self._is_own(words, phrase):
            return None
        frame, ends = ellipsis.frame_around(words, phrase, self._scene), ends_of(words, phrase)
        end = next((n for n in ends if joined(words[n:]) == frame.after), phrase.end)
        is_bare = not any(word.role in (*ADJECTIVES, "word", "location", "noun") for word in own)
        if is_whichever or (is_bare and end == phrase.end):
            end = len(words) if is_whichever else ends[min(1, len(ends) - 1)]
        elif at(words, end).value == "of" and at(words, end + 1).role == "id":
            end = max(n for n, word in enumerate(words) if word.role == "id") + 1
        frame = Frame(frame.before, joined(words[end:]))
        described = [w for w in words[phrase.start : end] if not (w.role == "id" and w.value == "")]
        selector = self._chooser.understood(read_selector(described, self._scene))
        if (
            at(words, phrase.start - 1).role == "opening"
            and words[phrase.start - 1].value == "what"
        ):
            frame = Frame()  # "what is the biggest?"
        return self._chooser.pick(selector, frame) if selector.describes else None

    def _is_own(self, words: list[Word], phrase: Phrase) -> bool:
        """In "the mug next to the red one", it stands for a noun of the same sentence."""
        earlier = [own for own in noun_phrases(words[: phrase.start]) if own.head.role == "noun"]
        is_distance = any(word.value == "distance" for word in words)
        is_part = at(words, phrase.end).value == "of" and any(
            w.role == "noun" for w in words[phrase.end :][:3]
        )
        is_asker = not phrase.head.role and words[phrase.end - 1].role in ("place", "quality")
        return (bool(earlier) and not is_distance) or is_part or is_asker

    def _with_referents(self, words: list[Word]) -> list[Word]:
        for index in reversed(pronouns.outward(words)):
            words = self._with_referent(words, index)
        for phrase in reversed(noun_phrases(words)):
            if phrase.determiner.role == "pointing" and (ids := self._pointed_at(words, phrase)):
                words = [*words[: phrase.start], self._word_for(ids), *words[phrase.end :]]
        return words

    def _with_referent(self, words: list[Word], index: int) -> list[Word]:
        context = self._context
        ids = self._chooser.group() if words[index].is_plural else context.focus[:1]
        if not ids:
            subject = words_in(context.unfound, self._scene)
            blank = Word("noun", "", context.unfound, joined(subject))
            return pronouns.substituted(words, index, blank) if subject else words
        if len(context.focus) > 1 and len(ids) == 1 and (known := self._scene.known(ids)):
            meant = mention(self._scene.entry(known[0]))
            self._warning = f"Of the {len(context.focus)} last named, I take the first, {meant}."
        return pronouns.substituted(words, index, self._word_for(ids))

    def _pointed_at(self, words: list[Word], phrase: Phrase) -> Sequence[int]:
        """ "That mug" is the last that was spoken of, and "those mugs" the last few."""
        context, scene = self._context, self._scene
        if phrase.head.role != "noun":
            return ()
        spoken = (
            self._chooser.group() if phrase.head.is_plural else (*context.focus, *context.recent)
        )
        colors = tuple(
            Constraint(w.value) for w in words[phrase.start : phrase.end] if w.role == "color"
        )
        fitting = (
            scene.all_that_are(Description(phrase.head.value, constraints=colors))
            if colors
            else None
        )
        ids = [key for key in scene.known(spoken) if scene.is_a(key, phrase.head.value)]
        ids = [key for key in ids if fitting is None or key in fitting]
        return ids if phrase.head.is_plural else ids[:1]

    def _word_for(self, ids: Sequence[int]) -> Word:
        self._about += ids
        text = in_series([id_token(key) for key in self._scene.known(ids) or ids])
        return Word("id", str(ids[0]) if len(ids) == 1 else "", text.casefold(), f" {text}")
