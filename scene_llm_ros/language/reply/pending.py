"""Whether views that the mapper has yet to look at could change an answer, and what to seek."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.query import Description, Query

DENIALS = ("no", "false", "0", "none")


def is_denial(answer: Answer) -> bool:
    """A no that rests on a look at the very object is none: more objects would not change it."""
    is_no = answer.status is Status.ANSWERED and answer.short_answer in DENIALS
    has_looked = answer.reasoner == "vision" and bool(answer.objects)
    return (is_no and not has_looked) or answer.status is Status.NOT_FOUND


def with_caution(answer: Answer, query: Query | None, waiting_views: int) -> Answer:
    """One more object can undo a denial, a count, a list or a superlative."""
    if not waiting_views or answer.status not in (
        Status.ANSWERED,
        Status.AMBIGUOUS,
        Status.NOT_FOUND,
    ):
        return answer
    views = f"{waiting_views} view{'s' * (waiting_views > 1)}"
    text = f"I have yet to look at {views}, so this may change."
    if is_denial(answer):
        return replace(answer, answer=f"{answer.answer} {text}", warnings=(*answer.warnings, text))
    is_open = query is None or query.intent == "count" or query.past is not None
    is_open = is_open or any(
        own.several or any(constraint.rank for constraint in own.constraints)
        for own in _within(query.targets if query else ())
    )
    return replace(answer, warnings=(*answer.warnings, text)) if is_open else answer


def nouns_in(query: Query | None) -> list[str]:
    return sorted({own.noun for own in _within(query.targets if query else ()) if own.noun})


def _within(descriptions: Iterable[Description]) -> Iterator[Description]:
    for description in descriptions:
        yield description
        yield from _within(description.any_of)
        yield from _within(mark for own in description.constraints for mark in own.landmarks)
