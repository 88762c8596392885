"""Putting IDs in the place of "it", "their" and "that mug", and of a subject that was left out."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.dialogue.phrases import asks, noun_phrases, opens_question
from scene_llm_ros.language.dialogue.words import MARKS, Word, at, has_listed, joined, listed
from scene_llm_ros.vocabulary.words import load_words

SMALL_TALK = (*MARKS, "and", "again", "filler", "article", "no", "yes", "copula", "viewer", "which")
REPORTING = ("know", "tell me", "check", "see", "do you know", "wonder", "say")


def outward(words: Sequence[Word]) -> list[int]:
    """The places of the pronouns that stand for something in an earlier turn."""
    return [
        index
        for index, word in enumerate(words)
        if word.role in ("pronoun", "possessive")
        and not (has_antecedent(words, index) or _is_idle(words, index))
    ]


def has_antecedent(words: Sequence[Word], index: int) -> bool:
    """As in "find the mug and bring it", and "which table has a mug on it?"."""
    named = [own for own in noun_phrases(words[:index]) if own.is_named]
    if any(word.role == "wish" for word in words[:index]) and any(
        own.head.role == "anything" for own in noun_phrases(words[:index])
    ):
        return any(word.role in MARKS for word in words[:index])
    if not named:
        return False
    between = words[named[0].end : index]
    if any(word.value == "with" or word.role == "without" for word in between):
        return at(words, index - 1).role in ("relation", "link")
    is_paired = at(words, index - 1).role == "and" and at(words, index + 1).role in ("", *MARKS)
    return not is_paired and any(word.role in (*MARKS, "and", "if") for word in between)


def _is_idle(words: Sequence[Word], index: int) -> bool:
    """As in "it is too dark" and "what do I take when it rains?"."""
    if words[index].text != "it":
        return False
    before = at(words, index - 1)
    if before.role == "if" or before.text == "when":
        return at(words, index - 2).text not in REPORTING
    is_object = before.role in ("relation", "link", "command")
    if not is_object and has_listed(words[max(index - 3, 0) : index + 5], "of_no_thing"):
        return True
    return _is_statement(words, index) and not _is_checked(words)


def _is_statement(words: Sequence[Word], index: int) -> bool:
    """Whether the pronoun is the subject of one."""
    after = at(words, index + 1)
    has_verb = after.role in ("copula", "word") or after.text in listed("auxiliaries")
    return (
        has_verb
        and all(word.role in SMALL_TALK for word in words[:index])
        and not asks(words[: index + 1])
    )


def _is_checked(words: Sequence[Word]) -> bool:
    return at(words, len(words) - 1).text == "?" or len(_without_tag(words)) < len(words)


def _without_tag(words: Sequence[Word]) -> Sequence[Word]:
    last = max((index for index, word in enumerate(words) if word.role == "comma"), default=0)
    tag = " ".join(word.text for word in words[last + 1 :] if word.role != "stop")
    return words[:last] if last and tag in listed("tags") else words


def as_question(words: list[Word]) -> list[Word]:
    """ "It is red, right?" as "is it red?"."""
    first = next((n for n, word in enumerate(words) if word.role == "pronoun"), None)
    if first is None or not (_is_statement(words, first) and _is_checked(words)):
        return words
    if at(words, first + 1).role != "copula":
        return words
    rest = [word for word in _without_tag(words)[first + 2 :] if word.role != "stop"]
    return [words[first + 1], words[first], *rest, Word("stop", "", "?", "?")]


def with_subject(words: Sequence[Word]) -> str | None:
    """ "And the colour?" as "what colour is it?". None if it does not lack a subject."""
    rest = list(words)
    while rest and rest[0].role in (*MARKS, "and", "again", "filler", "no", "yes"):
        del rest[0]
    said = [word for word in rest if word.role not in (*MARKS, "filler", "again")]
    if [word.role for word in said] == ["relation", "which"]:
        return f"what is it {said[0].text}?"
    if said and (said[-1].text == "there" or rest[-1].text == "there"):
        return None
    asked = next((n for n, word in enumerate(rest) if _property(word)), None)
    if asked is None or any(opens_question(rest, n) for n in range(asked)):
        return None
    name, tail = _property(rest[asked]), rest[asked + 1 :]
    possessives = [word for word in rest[:asked] if word.role == "possessive"]
    marks = ""
    if name == "distance":
        start = next((n for n, w in enumerate(tail) if w.role == "link"), len(tail))
        if (
            tail[start:]
            and len(noun_phrases(tail)) > 1
            and any(w.role == "link" for w in tail[start + 1 :])
        ):
            return None
        marks, tail = f" from{joined(tail[start + 1 :])}" if tail[start:] else "?", tail[:start]
    allowed = (*SMALL_TALK, "possessive", "command", "choosing", "opening", "word", "relation")
    if any(word.role not in allowed for word in rest[:asked]):
        return None
    if any(w.role not in (*MARKS, "filler", "again") and w.value != "in" for w in tail):
        return None
    subject = "them" if possessives and possessives[0].is_plural else "it"
    return str(load_words("dialogue")["questions"][name]).format(subject) + marks


def _property(word: Word) -> str:
    is_asked = (
        word.role in ("property", "intent") and word.value in load_words("dialogue")["questions"]
    )
    return word.value if is_asked else ""


def with_destination(words: list[Word]) -> list[Word]:
    """ "Take me there" as "take me to it"."""
    said = [word for word in words if word.role not in MARKS and word.text != "please"]
    if len(said) < 2 or said[-1].text not in ("there", "over there") or noun_phrases(words):
        return words
    if said[-2].role not in ("viewer", "command", "word") or any(w.role == "pronoun" for w in said):
        return words
    return [Word("command", "", "find", " find"), Word("pronoun", "one", "it", " it")]


def substituted(words: Sequence[Word], index: int, subject: Word) -> list[Word]:
    """With `subject` for the pronoun there. "Its lid" becomes "the lid of" it."""
    if words[index].role == "pronoun":
        return [*words[:index], subject, *words[index + 1 :]]
    owned = next((own for own in noun_phrases(words) if own.start == index), None)
    end = owned.end if owned else index + 2
    the, of = Word("article", "the", "the", " the"), Word("link", "of", "of", " of")
    return [*words[:index], the, *words[index + 1 : end], of, replace(subject), *words[end:]]
