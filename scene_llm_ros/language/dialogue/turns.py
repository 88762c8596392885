"""Carrying out a move: asking the reasoner, or the asker, and noting what was spoken of."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Context, Frame, Turn
from scene_llm_ros.language.dialogue.distinctions import which_one
from scene_llm_ros.language.dialogue.ellipsis import frame_around
from scene_llm_ros.language.dialogue.moves import Ask, Pick
from scene_llm_ros.language.dialogue.phrases import Phrase, noun_phrases
from scene_llm_ros.language.dialogue.scene import Scene, ids_of, one_of
from scene_llm_ros.language.dialogue.words import Word, at, joined, listed, words_in
from scene_llm_ros.language.query import Description, Query
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.text.sentences import in_series, listing, sentence
from scene_llm_ros.memory.objects import UNNAMED, id_token

MAX_RECENT = 8
MAX_KEPT = 100  # of an answer's objects. Their IDs must fit into one question
MAX_LOOKS = 4  # candidates whose pictures are judged, at some seconds each
UNREAD = (Status.BAD_REQUEST, Status.NOT_READY)


class Responder:
    def __init__(self, reasoner: Reasoner, scene: Scene, context: Context) -> None:
        self._reasoner, self._scene, self._context = reasoner, scene, context

    def respond(self, move: Ask | Pick) -> Turn:
        about = move.about if isinstance(move, Ask) else move.ids
        if about and not self._scene.known(about):
            label = dict(self._context.labels).get(about[0], UNNAMED)
            text = f"The {label} {id_token(about[0])} is no longer in the map."
            return Turn(Answer(Status.NOT_FOUND, text, "none"), self._context, f"find the {label}")
        turn = self._ask(move) if isinstance(move, Ask) else self._pick(move)
        answer, context = turn.answer, turn.context
        if answer.status in UNREAD:
            context = self._context
        if turn.standalone != self._scene.request.question:
            explanation = f'Taken as: "{turn.standalone}". {answer.explanation}'.strip()
            answer = replace(answer, explanation=explanation)
        return Turn(answer, self._noted(context), turn.standalone)

    def _answer(self, question: str) -> Answer:
        scene = self._scene
        return self._reasoner.answer(scene.snapshot, replace(scene.request, question=question))

    def _ask(self, move: Ask) -> Turn:
        scene, question = self._scene, move.question
        words, query = words_in(question, scene), scene.read(question)
        phrases = [own for own in noun_phrases(words) if own.is_named]
        if doubt := self._doubtful_subject(words, phrases, query):
            return self._settle(question, words, *doubt)
        answer = self._answer(question)
        if answer.status is Status.AMBIGUOUS and len(answer.objects) > 1:
            phrase, ids = self._undecided(phrases, query, answer)
            if ids:
                return self._settle(question, words, phrase, ids, answer)
        answer = replace(answer, warnings=(*answer.warnings, *filter(None, [move.warning])))
        return Turn(answer, self._after(question, words, phrases, query, answer, move), question)

    def _doubtful_subject(
        self, words: list[Word], phrases: list[Phrase], query: Query | None
    ) -> tuple[Phrase, tuple[int, ...]] | None:
        """ "Is the mug red?" would be answered of any mug that is, and must not be."""
        if query is None or len(phrases) != 1 or query.past:
            return None
        phrase, before = phrases[0], at(words, phrases[0].start - 1)
        is_subject = before.text.rpartition(" ")[2] in listed("auxiliaries")
        if not (is_subject and phrase.is_definite and phrase.head.role == "noun"):
            return None
        if phrase.head.is_plural or not (query.is_exact or query.targets[0].is_anything):
            return None
        named = self._scene.read(f"find{joined(words[phrase.start : phrase.end])}")
        found = (
            self._scene.find(replace(named.targets[0], place=query.targets[0].place))
            if named
            else None
        )
        is_placed = any(word.role == "location" for word in words)
        return (
            (phrase, ids_of(found))
            if found and found.status is Status.AMBIGUOUS and not is_placed
            else None
        )

    def _undecided(
        self, phrases: list[Phrase], query: Query | None, answer: Answer
    ) -> tuple[Phrase | None, tuple[int, ...]]:
        """Which words several objects fit, and those objects."""
        targets = query.targets if query else ()
        for target in targets if len(targets) > 1 else ():
            if (found := self._scene.find(target)).status is Status.AMBIGUOUS:
                return _phrase_for(target, phrases), ids_of(found)
        if len(targets) > 1 or (targets and targets[0].any_of and not targets[0].any_of[0].noun):
            return (
                None,
                (),
            )  # a tie between objects that were named is no doubt about which is meant
        return _phrase_for(targets[0], phrases) if targets else None, ids_of(answer)

    def _settle(
        self,
        question: str,
        words: list[Word],
        phrase: Phrase | None,
        ids: tuple[int, ...],
        answer: Answer | None = None,
    ) -> Turn:
        """ "The mug" is the one that was lately spoken of. If none was, the asker must say."""
        is_referred = phrase is not None and bool(phrase.determiner.role)
        frame = frame_around(words, phrase, self._scene) if phrase and is_referred else Frame()
        kind = phrase.head.value if phrase and phrase.head.role == "noun" else ""
        self._context = replace(self._context, kind=kind, chosen=(), candidates=ids)
        lately = [key for key in self._scene.known(self._context.recent) if key in ids]
        if phrase and phrase.is_definite and lately and question != self._context.question:
            return self._pick(Pick((lately[0],), ids, frame))
        return self._which(question, frame, ids, answer)

    def _which(
        self, question: str, frame: Frame, ids: tuple[int, ...], answer: Answer | None = None
    ) -> Turn:
        scene, ids = self._scene, ids[:MAX_KEPT]
        if answer is None or set(ids_of(answer)) != set(ids):
            answer = self._found(ids)
        context = replace(
            self._context,
            question=question,
            frame=frame,
            focus=ids,
            unfound="",
            candidates=ids,
            is_asking=True,
            asked_from=scene.request.viewpoint
            or (None if scene.request.situation else scene.snapshot.viewpoint),
        )
        answer = replace(answer, status=Status.AMBIGUOUS, answer=which_one(ids, scene))
        return Turn(answer, context, question)

    def _found(self, ids: Sequence[int]) -> Answer:
        """Those objects in that order, with their approach poses and views."""
        scene = self._scene
        request = replace(scene.request, question=Frame().about(_tokens(ids)), reasoner="geometric")
        return replace(self._reasoner.answer(scene.snapshot, request), explanation="")

    def _pick(self, move: Pick) -> Turn:
        scene, ids = self._scene, self._scene.known(move.ids)[:MAX_KEPT]
        warnings: tuple[str, ...] = ()
        if move.looks and ids:
            judged, warnings = self._by_looks(ids, move)
            if judged is None or not (judged or move.tally):
                verb = "cannot tell which is" if judged is None else "see none that is"
                status = Status.FAILED if judged is None else Status.NOT_FOUND
                text = f"Of {listing([*map(scene.entry, ids)])}, I {verb} {move.looks}."
                return Turn(Answer(status, text), self._context, scene.request.question)
            ids = judged
        if move.tally:
            return self._tally(ids, move)
        question = move.frame.about(_tokens(ids))
        if len(ids) > 1 and not move.several:
            return self._which(
                move.frame.about(f"the {self._context.kind or UNNAMED}"), move.frame, ids
            )
        same = move.candidates[: len(self._context.candidates)] == self._context.candidates
        chosen = (*ids, *self._context.chosen * same)
        self._context = replace(
            self._context, candidates=move.candidates[:MAX_KEPT], chosen=chosen[:MAX_KEPT]
        )
        turn = self._ask(Ask(question, ids))
        answer = replace(turn.answer, warnings=(*turn.answer.warnings, *warnings))
        if turn.context.is_asking:
            return replace(turn, answer=answer)
        return Turn(answer, replace(turn.context, frame=move.frame), turn.standalone)

    def _by_looks(
        self, ids: tuple[int, ...], move: Pick
    ) -> tuple[tuple[int, ...] | None, tuple[str, ...]]:
        """Those that look so, and any warning. None if that cannot be told."""
        scene = self._scene
        if len(ids) <= MAX_LOOKS:
            looks = move.looks
            form = "does {} have " + looks[5:] if looks.startswith("with ") else "is {} " + looks
            said = [self._answer(form.replace("{}", id_token(key), 1) + "?") for key in ids]
            if all(own.views and own.short_answer in ("yes", "no") for own in said) or (
                any(own.short_answer == "yes" for own in said)
                and any(own.short_answer == "no" for own in said)
            ):
                return tuple(
                    k for k, a in zip(ids, said, strict=True) if a.short_answer == "yes"
                ), ()
        if (
            move.tally
            or any(scene.entry(key).embedding is None for key in ids)
            or move.looks.startswith(("not", "without"))
        ):
            return None, ()
        kind = self._context.kind or scene.entry(ids[0]).label
        phrase = (
            f"{kind} {move.looks}" if move.looks.startswith("with ") else f"{move.looks} {kind}"
        )
        found = ids_of(scene.find(replace(one_of(ids), looks=phrase)))
        return found or None, (f"It is the one whose picture best suits {phrase!r}.",)

    def _tally(self, ids: tuple[int, ...], move: Pick) -> Turn:
        scene = self._scene
        entries = [scene.entry(key) for key in ids]
        odd = [scene.entry(key) for key in scene.present(move.candidates) if key not in ids]
        if move.tally == "count":
            short, text = (
                str(len(ids)),
                f"I count {len(ids)}: {listing(entries)}" if ids else "none of them",
            )
        elif not ids or (move.tally == "all" and odd):
            short, text, ids = (
                "no",
                f"no, not {listing(odd)}" if odd else "no, they are missing",
                (),
            )
        else:
            short, text = "yes", f"yes: {listing(entries)}"
        answer = self._found(ids) if ids else Answer(Status.ANSWERED, "", reasoner="geometric")
        answer = replace(answer, answer=sentence(text), short_answer=short)
        context = replace(
            self._context, focus=ids or move.candidates, frame=Frame(), is_asking=False
        )
        return Turn(answer, replace(context, candidates=move.candidates), scene.request.question)

    def _after(
        self,
        question: str,
        words: list[Word],
        phrases: list[Phrase],
        query: Query | None,
        answer: Answer,
        move: Ask,
    ) -> Context:
        scene, old = self._scene, self._context
        found = ids_of(answer)[:MAX_KEPT]
        named = scene.known(int(w.value) for w in words if w.role == "id")
        about = scene.known(move.about) or named[:1]
        subject = next(
            (
                p
                for p in phrases
                if p.head.role == "id" and scene.known([int(p.head.value)]) == about[:1]
            ),
            None,
        )
        subject = subject or next(iter(phrases), None)
        is_pair = query is not None and query.intent == "distance" and len(found) == 2
        if is_pair and about and about[0] in found:
            found = (about[0], *(key for key in found if key != about[0]))
        focus = found or about
        is_listing = query is None or query.intent == "count" or query.targets[0].is_anything
        is_referred = subject is not None and subject.is_definite and len(about) < 2
        frame = Frame()
        if subject and is_referred and not (is_listing and len(found) > 1):
            frame = frame_around(words, subject, scene)
        elif len(about) > 1 and set(found) <= set(about):
            before, _, after = question.partition(_tokens(about))
            frame = Frame(before, after) if before != question else frame
        context = replace(old, question=question, frame=frame, focus=focus, unfound="")
        context = replace(context, is_asking=False, asked_from=None)
        if not focus and subject:
            unfound = joined(words[subject.start : subject.end]).strip()
            context = replace(
                context, unfound=unfound if subject.determiner.role else f"the {unfound}"
            )
        is_kept = bool(about) and set(about) <= set(scene.known(old.candidates))
        if is_kept and (len(found) < 2 or is_pair or set(found) <= set(about)):
            return context
        candidates = focus[:1] if is_pair else focus
        noun = query.targets[0].noun if query and query.targets else ""
        labels = {scene.entry(key).label for key in candidates} - {UNNAMED}
        kind = noun or (labels.pop() if len(labels) == 1 else "")
        return replace(
            context, candidates=candidates, chosen=candidates * (len(candidates) == 1), kind=kind
        )

    def _noted(self, context: Context) -> Context:
        scene = self._scene
        single = (
            context.focus[:1] if len(context.focus) == 1 or len(context.candidates) == 1 else ()
        )
        recent = tuple(dict.fromkeys((*single, *context.recent)))[:MAX_RECENT]
        labels = dict(context.labels)
        kept = dict.fromkeys((*context.focus, *context.candidates, *recent))
        now = ((key, scene.snapshot.get(key)) for key in kept)
        return replace(
            context,
            scene_id=scene.snapshot.scene_id,
            recent=recent,
            labels=tuple((key, e.label if e else labels.get(key, UNNAMED)) for key, e in now),
        )


def _phrase_for(target: Description, phrases: list[Phrase]) -> Phrase | None:
    return (
        next((own for own in phrases if target.noun.endswith(own.head.value)), None)
        if target.noun
        else None
    )


def _tokens(ids: Sequence[int]) -> str:
    return in_series([id_token(key) for key in ids])
