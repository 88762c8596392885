"""Asking the last question again with one part changed: "what about the sofa?", "in the hall?"."""

import math
from collections.abc import Sequence

from scene_llm_ros.language.dialogue.context import Frame
from scene_llm_ros.language.dialogue.phrases import Phrase, ends_of, named_phrases, noun_phrases
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.words import MARKS, Word, at, joined, listed
from scene_llm_ros.language.query import Query
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.words import plural

EDGES = (*MARKS, "and", "again", "filler", "no", "yes", "choosing", "viewer", "copula")
JOINTS = ("relation", "link")
OF_A_RELATION = (*JOINTS, "place", "part", "article")


def core_of(words: Sequence[Word]) -> list[Word]:
    """Without the small talk around it."""
    said = [word for word in words[_lead(words) :] if word.role not in ("again", "filler")]
    return said[: next((n for n, word in enumerate(said) if word.role in MARKS), None)]


def _lead(words: Sequence[Word]) -> int:
    """How many words lead up to it: "no, I was thinking of"."""
    is_lead = [w.role in (*EDGES, "word") or w.text in ("with", "of") for w in words]
    if all(is_lead):  # then its unknown words are all that it says
        return next((n for n, word in enumerate(words) if word.role == "word"), len(words))
    return is_lead.index(False)


def is_cued(words: Sequence[Word]) -> bool:
    """Bare "the sofa" is a request of its own, and "the sofa?" or "now the sofa" is not."""
    lead, said = words[: _lead(words)], [word for word in words if word.role != "filler"]
    last = next((word for word in reversed(said) if word.role not in MARKS), Word())
    is_asked = at(said, len(said) - 1).text == "?" and not is_told(words)
    is_joined = any(word.role == "and" for word in lead) and not _is_long(words)
    return is_asked or is_joined or any(word.role in ("again", "no") for word in (*lead, last))


def is_told(words: Sequence[Word]) -> bool:
    """Whether it opens as a sentence of its own does: "I keep getting splinters from the"."""
    lead = words[: _lead(words)]
    start = max((n for n, word in enumerate(lead) if word.role in MARKS), default=0)
    return any(word.role in ("word", "viewer", "copula") for word in lead[start:])


def _is_long(words: Sequence[Word]) -> bool:
    """Whether more leads up to it than a stray word would account for."""
    return sum(word.role in ("word", "viewer", "copula") for word in words[: _lead(words)]) > 1


def frame_around(words: Sequence[Word], phrase: Phrase, scene: Scene) -> Frame:
    """The gap takes all that describes the thing, and nothing that is asked about it."""
    whole = scene.read(joined(words))
    for end in reversed(ends_of(words, phrase)[1:]):
        frame = Frame(joined(words[: phrase.start]), joined(words[end:]))
        is_predicate = whole is not None and whole.is_exact and at(words, end).role in ("", *MARKS)
        if not is_predicate and _form(scene.read(frame.about(id_token(0)))) == _form(whole):
            return frame
    return Frame(joined(words[: phrase.start]), joined(words[phrase.end :]))


def _form(query: Query | None) -> object:
    return query and (query.intent, len(query.targets), query.options, query.past, query.of_rooms)


def merged(last: list[Word], part: list[Word], kind: str, scene: Scene) -> str | None:
    """`part` takes the place of its like in the last question. None if that has no place for it."""
    if not part:
        return None
    rooms = [n for n, word in enumerate(part) if word.role == "location"]
    phrases = noun_phrases(part)
    if not phrases and (rooms or part[-1].text in ("upstairs", "downstairs")):
        said = f"in the{part[rooms[0]].typed}" if rooms else part[-1].text
        return _in_room(last, said, scene)
    if part[0].role in JOINTS and phrases:
        return _related(last, part, scene)
    if len(part) == 1 and not phrases:
        alike = [n for n, word in enumerate(last) if word.role == part[0].role]
        if alike and part[0].role in ("color", "quality", "most", "place"):
            return _spliced(last, alike[-1], alike[-1] + 1, joined(part))
        is_of_one = [word.role for word in last[:2]] == ["copula", "id"]
        if is_of_one and part[0].role in ("word", "empty") and part[0].text not in listed("asking"):
            return _spliced(last, 2, _end(last), joined(part))  # "is it open?", "and clean?"
    if not phrases or phrases[0].start > 0:
        return None
    ends = {
        end
        for own in phrases
        if not own.start or part[own.start - 1].role == "and"
        for end in ends_of(part, own)
    }
    if len(part) not in ends:
        return None
    said = joined(part)
    if phrases[0].head.role == "one" and kind:
        said = said.replace(
            phrases[0].head.typed, " " + (plural(kind) if phrases[0].head.is_plural else kind)
        )
    elif not phrases[0].is_named:
        return None
    return _of_another(last, phrases[0], part, said, scene)


def _spliced(words: Sequence[Word], start: int, end: int, said: str) -> str:
    return f"{joined(words[:start])} {said.strip()}{joined(words[end:])}".strip()


def _end(words: Sequence[Word]) -> int:
    return max((n + 1 for n, word in enumerate(words) if word.role != "stop"), default=0)


def _in_room(last: list[Word], said: str, scene: Scene) -> str:
    for index, word in enumerate(last):
        if word.text in ("upstairs", "downstairs", "here", "in here"):
            return _spliced(last, index, index + 1, said)
        if word.role == "location" or (
            word.role == "room" and at(last, index - 1).role == "article"
        ):
            start = index - (at(last, index - 1).role == "article")
            if at(last, start - 1).role in JOINTS:
                return _spliced(last, start - 1, index + 1, said)
            return _spliced(last, start, index + 1, said.removeprefix("in "))
    query = scene.read(joined(last))
    for phrase in noun_phrases(last)[:1] if query and not query.is_exact else ():
        if phrase.is_named:
            return _spliced(last, phrase.end, ends_of(last, phrase)[-1], said)
    return _spliced(last, _end(last), _end(last), said)


def _related(last: list[Word], part: list[Word], scene: Scene) -> str:
    """ "And on the shelf?", "and from the door?"."""
    ending = [word.text for word in last[: _end(last)][-3:]]
    if last[0].text.startswith("what") and ending[::2] in (["have", "it"], ["got", "it"]):
        return f"what is{joined(part)}?"  # after "what does the desk have on it?"
    joints = [own for own in noun_phrases(last) if at(last, own.start - 1).role in JOINTS]
    joints = [own for own in joints if last[own.start - 1].value != "of"]
    same = [own for own in joints if last[own.start - 1].value == part[0].value]
    if part[0].role == "link":  # it keeps the word that it had: "closest to", "far from"
        if any(word.text.endswith(("between", "apart")) for word in last):
            joints = same = named_phrases(last)
        for own in (same or joints)[-1:]:
            end = ends_of(last, own)[-1] if own is joints[-1] else own.end
            return _spliced(last, own.start, end, joined(part[1:]))
    for own in (same or joints)[:1]:
        return _spliced(last, own.start - 1, ends_of(last, own)[-1], joined(part))
    return _in_room(last, joined(part), scene)


def _of_another(
    last: list[Word], new: Phrase, part: list[Word], said: str, scene: Scene
) -> str | None:
    phrases = named_phrases(last)
    if not new.is_part:  # after "what does the label of the jar say?", "the can" is another jar
        phrases = [own for own in phrases if not own.is_part] or phrases
    if not phrases:
        return None
    first = phrases[0]
    inner = len(joined(last)) - len(frame_around(last, first, scene).after)
    outer = [first] + [own for own in phrases[1:] if len(joined(last[: own.start])) >= inner]
    if not first.is_definite and new.is_definite and not new.head.is_plural:
        # "How many mugs are on the desk?", "which chair is closest to the door?"
        outer = [own for own in phrases if own.is_definite][-1:] or outer
    elif not new.is_definite:
        outer = [first]
    elif len(outer) > 1 and first.head.role == "id":  # "it" stays, and what was new in it changes
        outer = [own for own in outer if own.head.role != "id"] or outer
    old = min(outer, key=lambda own: _unlikeness(own, new, scene))
    if not old.determiner.role and old.head.role != "id":  # "how many chairs", "which chair"
        said = joined(word for word in part if word.role != "article") if new.is_named else said
        said = said.strip().removeprefix("the ")
        return _spliced(last, old.start, old.end, said)
    if not new.determiner.role and new.head.role != "id" and not new.head.is_plural:
        said = f"{old.determiner.text or 'the'} {said.strip()}"
    if not old.is_definite:
        return _spliced(last, old.start, old.end, said)
    return frame_around(last, old, scene).about(said.strip())


def _unlikeness(old: Phrase, new: Phrase, scene: Scene) -> float:
    """After "is the mug on the table?", "the shelf" is the table's like, by their usual sizes."""
    sizes = [scene.vocabulary.usual_size_m(own.head.value) for own in (old, new)]
    return abs(math.log(sizes[0] / sizes[1])) if sizes[0] and sizes[1] else 0.0


def with_relation(last: Sequence[Word], words: Sequence[Word]) -> str:
    """After "what is on the table?", "and under it?" and "and behind?" are about the table."""
    part = core_of(words)
    is_pointed = at(part, len(part) - 1).role == "pronoun"
    part = part[: len(part) - is_pointed]
    if not part or any(word.role not in OF_A_RELATION for word in part):
        return ""
    for mark in named_phrases(last):
        start = mark.start
        while at(last, start - 1).role in OF_A_RELATION:
            start -= 1
        roles = {word.role for word in last[start : mark.start]}
        if roles.isdisjoint(("relation", "place")):
            continue
        is_side = part[-1].role in ("place", "part")
        # Unless the last was a side too, "on the left?" chooses among what was found.
        if not is_pointed and (not is_cued(words) or (is_side and "place" not in roles)):
            return ""
        return _spliced(last, start, mark.start, joined(part) + " of" * is_side)
    return ""
