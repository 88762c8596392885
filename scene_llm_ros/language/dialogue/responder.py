"""Carrying out a move, by asking the reasoner or by asking the asker."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.dialogue.context import Context, Frame, Turn
from scene_llm_ros.language.dialogue.distinctions import which_one
from scene_llm_ros.language.dialogue.doubts import Doubt, doubt_after, doubt_before
from scene_llm_ros.language.dialogue.looks import those_that_look
from scene_llm_ros.language.dialogue.moves import Ask, Pick
from scene_llm_ros.language.dialogue.noting import after_answer, after_pick, noted
from scene_llm_ros.language.dialogue.scene import Scene, ids_of, tokens_of
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.text.sentences import listing, mention, sentence
from scene_llm_ros.memory.objects import UNNAMED, id_token

MAX_NAMED = 8  # objects that the parser takes in one question
UNREAD = (Status.BAD_REQUEST, Status.NOT_READY)


class Responder:
    def __init__(self, reasoner: Reasoner, scene: Scene) -> None:
        self._reasoner, self._scene = reasoner, scene

    def respond(self, move: Ask | Pick, context: Context) -> Turn:
        about = move.about if isinstance(move, Ask) else move.ids
        if about and not self._scene.known(about):
            label = dict(context.labels).get(about[0], UNNAMED)
            text = f"The {label} {id_token(about[0])} is no longer in the map."
            return Turn(Answer(Status.NOT_FOUND, text, "none"), context, f"find the {label}")
        turn = self._ask(move, context) if isinstance(move, Ask) else self._pick(move, context)
        answer = turn.answer
        if turn.standalone != self._scene.request.question:
            explanation = f'Taken as: "{turn.standalone}". {answer.explanation}'.strip()
            answer = replace(answer, explanation=explanation)
        context = context if answer.status in UNREAD else noted(turn.context, self._scene)
        return Turn(answer, context, turn.standalone)

    def _ask(self, move: Ask, context: Context) -> Turn:
        question = move.question
        if doubt := doubt_before(question, self._scene):
            return self._settle(question, doubt, context, None)
        if move.besides is not None:
            question = f"{question.rstrip('?. ')} other than {id_token(move.besides)}?"
        about = self._scene.known(move.about)
        if len(about) > MAX_NAMED and tokens_of(about) in question:
            question = question.replace(tokens_of(about), tokens_of(about[:MAX_NAMED]))
            answer = _warned(
                self._filled(self._answer(question), about),
                f"Of the {len(about)}, that tells of the first {MAX_NAMED}.",
            )
        else:
            answer = self._answer(question)
        if move.is_reply and set() < set(ids_of(answer)) < set(context.candidates):
            return self._pick(Pick(ids_of(answer), context.candidates, context.frame), context)
        if doubt := doubt_after(move.question, answer, self._scene):
            return self._settle(move.question, doubt, context, answer)
        answer = _warned(answer, move.warning)
        return Turn(answer, after_answer(context, move, answer, self._scene), question)

    def _settle(self, question: str, doubt: Doubt, context: Context, answer: Answer | None) -> Turn:
        """ "The mug" is the one that was lately spoken of. If none was, the asker must say."""
        context = replace(context, kind=doubt.kind, chosen=(), candidates=doubt.ids)
        lately = [key for key in self._scene.known(context.recent) if key in doubt.ids]
        if not (doubt.is_definite and lately):
            return self._which(question, doubt.frame, doubt.ids, context, answer)
        turn = self._pick(Pick((lately[0],), doubt.ids, doubt.frame), context)
        warning = f"{len(doubt.ids)} fit, and I take the one that we spoke of."
        return replace(turn, answer=_warned(turn.answer, warning))

    def _which(
        self,
        question: str,
        frame: Frame,
        ids: tuple[int, ...],
        context: Context,
        answer: Answer | None = None,
    ) -> Turn:
        answer = answer if answer and ids_of(answer) == ids else self._found(ids)
        answer = replace(answer, status=Status.AMBIGUOUS, answer=which_one(ids, self._scene))
        context = replace(context, question=question, frame=frame, focus=ids, candidates=ids)
        return Turn(answer, replace(context, is_asking=True, asked_from=self._scene.pose), question)

    def _pick(self, move: Pick, context: Context) -> Turn:
        scene, looks = self._scene, move.selector.looks
        ids, warning = scene.known(move.ids), ""
        if looks and ids:
            is_exact = move.tally not in ("", "which")
            judged, warning = those_that_look(looks, ids, is_exact, self._answer, scene)
            if judged is None or not (judged or is_exact):
                status = Status.FAILED if judged is None else Status.NOT_FOUND
                verdict = "cannot tell which" if judged is None else "see none that"
                text = f"Of {listing([*map(scene.entry, ids)])}, I {verdict} fits {looks!r}."
                return Turn(Answer(status, text), context, scene.request.question)
            ids = judged
        if len(ids) > 1 and not move.selector.several and not move.tally:
            question = move.frame.about(f"the {context.kind or UNNAMED}")
            turn = self._which(question, move.frame, ids, context)
            is_vain = context.is_asking and ids == context.candidates and move.selector.describes
            return replace(
                turn, answer=_warned(turn.answer, "That does not tell them apart." * is_vain)
            )
        context = after_pick(context, move, ids)
        if move.tally:
            answer = _warned(self._tallied(ids, move), warning)
            return Turn(answer, context, scene.request.question)
        turn = self._ask(Ask(move.frame.about(tokens_of(ids)), ids), context)
        if not turn.context.is_asking:
            turn = replace(turn, context=replace(turn.context, frame=move.frame))
        return replace(turn, answer=_warned(turn.answer, warning))

    def _tallied(self, ids: tuple[int, ...], move: Pick) -> Answer:
        scene = self._scene
        entries = [*map(scene.entry, ids)]
        odd = [scene.entry(key) for key in scene.present(move.candidates) if key not in ids]
        if move.tally == "which":
            short = entries[0].label
            text = f"it is {mention(entries[0])}" if len(ids) == 1 else listing(entries)
            is_tied = len(ids) > 1 and any(own.rank for own in move.selector.constraints)
            text += " are about equal in that" * is_tied
        elif move.tally == "count":
            short, text = (
                str(len(ids)),
                f"I count {len(ids)}: {listing(entries)}" if ids else "none",
            )
        elif not ids:
            short, text = "no", "no, none of them"
        elif move.tally == "all" and odd:
            short, text, ids = "no", f"no, not {listing(odd)}", ()
        else:
            short, text = "yes", f"yes: {listing(entries)}"
        answer = self._found(ids) if ids else Answer(Status.ANSWERED, "", reasoner="geometric")
        if answer.status is not Status.ANSWERED:
            return answer
        return replace(answer, answer=sentence(text), short_answer=short)

    def _answer(self, question: str) -> Answer:
        scene = self._scene
        return self._reasoner.answer(scene.snapshot, replace(scene.request, question=question))

    def _found(self, ids: Sequence[int]) -> Answer:
        """Those objects in that order, with their approach poses and views."""
        scene, question = self._scene, Frame().about(tokens_of(ids[:MAX_NAMED]))
        request = replace(scene.request, question=question, reasoner="geometric")
        answer = self._reasoner.answer(scene.snapshot, request)
        return replace(self._filled(answer, ids), explanation="")

    def _filled(self, answer: Answer, ids: Sequence[int]) -> Answer:
        """If its objects are the first few of these, with the rest of them."""
        if ids_of(answer) != tuple(ids[:MAX_NAMED]):
            return answer
        rest = (ObjectSummary.of(self._scene.entry(key), 1.0) for key in ids[MAX_NAMED:])
        return replace(answer, objects=(*answer.objects, *rest))


def _warned(answer: Answer, warning: str) -> Answer:
    return replace(answer, warnings=(*answer.warnings, warning)) if warning else answer
