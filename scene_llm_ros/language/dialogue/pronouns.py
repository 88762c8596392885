"""Which pronouns point to an earlier turn, and which to nothing or to a noun beside them."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue.phrases import asks, named_phrases, noun_phrases
from scene_llm_ros.language.dialogue.words import (
    MARKS,
    SMALL_TALK,
    Word,
    at,
    has_listed,
    joined,
    listed,
)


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
    joints = (n for n, word in enumerate(words[:index]) if word.role in (*MARKS, "and", "if"))
    clauses = words[: max(joints, default=0)]
    if has_listed(clauses[-1:], "reporting"):  # "do you happen to know if it is open?"
        clauses = []
    is_told = any(word.role == "viewer" for word in clauses)  # "I spilled something, and"
    if is_told and sum(word.role in ("word", "anything") for word in clauses) > 1:
        return True
    if not (named := named_phrases(words[:index])):
        return False
    between = words[named[0].end : index]
    is_own = words[index].role == "possessive" and at(words, index + 1).role != "place"
    if is_own and at(words, index - 1).value in ("on", "in") and named[0].head.role == "noun":
        return True  # "is the bottle on its side?", but not "on its left"
    is_paired = at(words, index - 1).role == "and" and at(words, index + 1).role in ("", *MARKS)
    if not is_paired and any(
        word.role in (*MARKS, "and", "if") or word.text == "so" for word in between
    ):
        return True
    is_had = any(w.value == "with" or w.role == "without" or w.text == "got" for w in between)
    is_had = is_had or (len(named) > 1 and at(words, index - 1).value in ("on", "in"))
    return is_had and at(words, index - 1).role in ("relation", "link")


def _is_idle(words: Sequence[Word], index: int) -> bool:
    """As in "it is too dark" and "what do I take when it rains?"."""
    if _is_statement(words, index) and not is_checked(words):
        return True
    if words[index].text != "it":
        return False
    before, links = at(words, index - 1), [word.value for word in words[index + 1 :]]
    if links[:1] == ["between"] or (links[:1] == ["from"] and "to" in links):
        return any(word.value == "distance" for word in words)  # "how far is it from here to"
    if before.role == "if" or before.text == "when":
        return not has_listed([at(words, index - 2)], "reporting")
    is_object = before.role in ("relation", "link", "command")
    return not is_object and has_listed(words[max(index - 3, 0) : index + 5], "of_no_thing")


def _is_statement(words: Sequence[Word], index: int) -> bool:
    """Whether the pronoun is the subject of one."""
    after = at(words, index + 1)
    has_verb = after.role in ("copula", "word") or after.text in listed("auxiliaries")
    start = max((n for n, word in enumerate(words[:index]) if word.role == "stop"), default=0)
    opens = all(word.role in SMALL_TALK for word in words[start:index])
    return has_verb and opens and not asks(words[start : index + 1])


def is_checked(words: Sequence[Word]) -> bool:
    return at(words, len(words) - 1).text == "?" or len(without_tag(words)) < len(words)


def without_tag(words: Sequence[Word]) -> Sequence[Word]:
    last = max((index for index, word in enumerate(words) if word.role == "comma"), default=0)
    tag = " ".join(word.text for word in words[last + 1 :] if word.role != "stop")
    if last and tag in listed("tags"):
        return words[:last]
    said = [word for word in words if word.role != "stop"]
    is_bare = len(said) > 4 and [word.role for word in said[-3:]] == ["copula", "not", "pronoun"]
    return said[:-3] if is_bare else words


def as_question(words: Sequence[Word]) -> str:
    """ "It is red, right?" and "isn't it red?" as "is it red?". Empty if it is neither."""
    if [word.role for word in words[:3]] == ["copula", "not", "pronoun"]:
        return joined([words[0], *words[2:]])
    first = next((n for n, word in enumerate(words) if word.role == "pronoun"), None)
    if first is None or at(words, first + 1).role != "copula":
        return ""
    if not (_is_statement(words, first) and is_checked(words)):
        return ""
    rest = joined(word for word in without_tag(words)[first + 2 :] if word.role != "stop")
    return f"{words[first + 1].text} {words[first].text}{rest}?"


def substituted(words: Sequence[Word], index: int, subject: Word) -> list[Word]:
    """With `subject` for the pronoun there. "Its lid" becomes "the lid of" it."""
    if words[index].role == "pronoun":
        return [*words[:index], subject, *words[index + 1 :]]
    owned = next((own for own in noun_phrases(words) if own.start == index), None)
    end = owned.end if owned else index + 2
    the, of = Word("article", "the", "the", " the"), Word("link", "of", "of", " of")
    return [*words[:index], the, *words[index + 1 : end], of, subject, *words[end:]]
