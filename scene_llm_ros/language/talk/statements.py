"""Reading one of the model's sentences as statements that can be checked.

Its mentions have been replaced by @0, @1 and so on.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scene_llm_ros.language.talk.claims import PLACES, RANKS

STEP = re.compile(r"^\d+\. ")
_RANKS, _PLACES = ("|".join(sorted(own, key=len, reverse=True)) for own in (RANKS, PLACES))
_LIST = r"@\d+(?:(?:,| and) @\d+)*"
_STATED = re.compile(
    rf"\b(?:(?P<rank>{_RANKS})(?: (?P<from>@\d+|you)| (?:one )?is (?P<ranked>@\d+))?"
    rf"|(?P<place>{_PLACES}|holds) (?P<marks>{_LIST})"
    r"|used to (?P<use>[^.]+)"
    r"|(?:are all|are both) (?P<all>[\w ]+)"
    r"|seen no (?P<lack>[\w' ]+)"
    r"|(?<!@)(?P<count>\d+ [\w' ]+?)(?=[,.]| and | in all)"
    r"|(?:[Tt]his is|in) (?:the |an? )?(?P<room>[\w' ]+?)(?=[,.]| with ))"
)
ASIDE = re.compile(rf"(?<=\d), which is (?:{_PLACES}) @\d+")


@dataclass(frozen=True)
class Statement:
    kind: str
    """rank, place, use, all, lack, count or room."""
    words: str
    span: tuple[int, int]
    """Of `words`, in the sentence."""
    subjects: tuple[int, ...] = ()
    """The numbers of mentions. With none, it is about the subjects of the sentence before."""
    marks: tuple[int, ...] = ()


def statements(sentence: str) -> Iterator[Statement]:
    """A step is an order, and states only what it puts in an aside."""
    is_step = bool(STEP.match(sentence))
    spans = (
        [aside.span() for aside in ASIDE.finditer(sentence)] if is_step else [(0, len(sentence))]
    )
    for start, end in spans:
        subjects: tuple[int, ...] | None = None
        for match in _STATED.finditer(sentence, start, end):
            if subjects is None:
                before = _numbers(sentence[: match.start()])
                subjects = before[-1:] if is_step else before
            groups = match.groupdict()
            kind = next(name for name, text in groups.items() if text)
            own = _numbers(groups["ranked"] or "") or subjects
            marks = _numbers(groups["marks"] or groups["from"] or "")
            yield Statement(kind, match[kind], match.span(kind), own, marks)


def subjects_of(sentence: str) -> tuple[int, ...]:
    """What a later "it" or "they" would mean."""
    first = _STATED.search(sentence)
    return _numbers(sentence[: first.start() if first else None])


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"@(\d+)", text)))
