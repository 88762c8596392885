"""The context that a turn leaves for the next."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.dialogue.context import Context, Frame
from scene_llm_ros.language.dialogue.ellipsis import frame_around
from scene_llm_ros.language.dialogue.moves import Ask, Pick
from scene_llm_ros.language.dialogue.phrases import named_phrases
from scene_llm_ros.language.dialogue.scene import Scene, ids_of, tokens_of
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import joined
from scene_llm_ros.language.query import EXTREMES, Constraint, Description
from scene_llm_ros.language.text.sentences import with_article
from scene_llm_ros.memory.objects import UNNAMED

MAX_RECENT = 8
MAX_LABELS = 100  # which are enough to tell one object list from another


def after_answer(context: Context, move: Ask, answer: Answer, scene: Scene) -> Context:
    words, query = words_in(move.question, scene), scene.read(move.question)
    target = query.targets[0] if query and query.targets else Description()
    ids = [own for own in named_phrases(words) if own.head.role == "id"]
    about = scene.known(move.about) or scene.known(int(own.head.value) for own in ids[:1])
    pointed = (own for own in ids if scene.known([int(own.head.value)]) == about[:1])
    subject = next(pointed, None) or next(iter(named_phrases(words)), None)
    found = ids_of(answer)
    if not found and query and query.of_rooms and _is_room(answer.short_answer, scene):
        room = with_article(answer.short_answer)
        return Context(question=move.question, unfound=room, recent=context.recent)
    is_unknown = context.is_asking and subject is not None and subject.head.role == "word"
    if not found and (subject is None or is_unknown):
        return context  # nothing was spoken of, so "it" is what it was, and a question stays open
    is_pair = query is not None and query.intent == "distance" and len(found) == 2
    if is_pair:  # "how far is the door from it?" does not make the door "it"
        found = tuple(sorted(found, key=lambda key: key not in about))

    frame, is_listing = Frame(), target.is_anything and len(found) > 1
    if len(about) > 1 and tokens_of(about) in move.question:
        frame = Frame(*move.question.split(tokens_of(about), 1))
    elif subject and subject.is_definite and not is_listing:
        frame = frame_around(words, subject, scene)
    frame = frame if frame.before.strip() else Frame()  # a bare name asks to find it
    unfound = joined(words[subject.start : subject.end]).strip() if subject else ""
    context = replace(
        context,
        question=move.question,
        frame=frame,
        focus=found or about,
        unfound=unfound if subject and subject.determiner.role else f"the {unfound}",
        measured_from=_measured_from(target.constraints) or context.measured_from * bool(about),
        is_asking=False,
        asked_from=None,
    )
    is_same = bool(about) and set(about) <= set(scene.known(context.candidates))
    if is_same and (len(found) < 2 or is_pair or set(found) <= set(about)):
        # "The other one" is still the other mug, after "what is it on?".
        return replace(context, chosen=context.chosen or about * (len(about) == 1))
    candidates = context.focus[:1] if is_pair else context.focus
    labels = {scene.entry(key).label for key in candidates} - {UNNAMED}
    kind = target.noun or (labels.pop() if len(labels) == 1 else "")
    return replace(
        context, candidates=candidates, chosen=candidates * (len(candidates) == 1), kind=kind
    )


def after_pick(context: Context, move: Pick, ids: tuple[int, ...]) -> Context:
    candidates = move.candidates
    is_same = not set(candidates).isdisjoint((*context.candidates, *context.chosen))
    is_chosen = move.tally in ("", "which")
    chosen = dict.fromkeys((*(ids * is_chosen), *(context.chosen * is_same)))
    return replace(
        context,
        question=Frame().about(tokens_of(ids)) if move.tally == "which" else context.question,
        frame=move.frame,
        focus=ids or candidates,
        candidates=candidates,
        chosen=tuple(chosen),
        measured_from=_measured_from(move.selector.constraints),
        is_asking=False,
        asked_from=None,
    )


def noted(context: Context, scene: Scene) -> Context:
    """With what every turn updates."""
    is_single = len(context.focus) == 1 or len(context.candidates) == 1
    recent = tuple(dict.fromkeys((*(context.focus[:1] * is_single), *context.recent)))[:MAX_RECENT]
    labels = dict(context.labels)
    kept = dict.fromkeys((*recent, *context.focus, *context.candidates)[:MAX_LABELS])
    now = ((key, scene.snapshot.get(key)) for key in kept)
    return replace(
        context,
        scene_id=scene.snapshot.scene_id,
        recent=recent,
        labels=tuple((key, own.label if own else labels.get(key, UNNAMED)) for key, own in now),
    )


def _is_room(name: str, scene: Scene) -> bool:
    return bool(name) and any(scene.entry(own.id).room == name for own in scene.snapshot.present)


def _measured_from(constraints: tuple[Constraint, ...]) -> tuple[Description, ...]:
    return next((own.landmarks[:1] for own in constraints if own.name in EXTREMES), ())
