"""Putting a freely worded question into one of the few forms that `parser` reads."""

import re
from functools import cache

from scene_llm_ros.language.text.lexicon import spelt_out
from scene_llm_ros.language.vision.subjects import GENERIC, SubjectFinder
from scene_llm_ros.language.vision.tagging import (
    LONGEST_PHRASE,
    Tokens,
    has,
    listed,
    opening,
    text_of,
    words_in,
)
from scene_llm_ros.vocabulary.words import load_words, split_words

SENTENCE_END = re.compile(r"(?<=[.?!;])\s+")
LISTED_OPTION = re.compile(r", (?=(?:[\w-]+, )*[\w-]+,? or )")  # "wood, metal or glass"
MOST_WORDS = 30  # a longer text describes a place, which is the grammar's work


def rephrased(text: str, finder: SubjectFinder) -> list[str]:
    """The words of one sentence. Empty if the text is a description in several."""
    sentence = _main_sentence(text, finder)
    words = words_in(sentence)
    if opening(words, "auxiliary"):
        words = words_in(LISTED_OPTION.sub(" or ", sentence))
    if not words or len(words) > MOST_WORDS or {".", "?", "!", ";"} & set(words):
        return []
    tokens = finder.tagged(words)
    is_asked = sentence.endswith("?") or "check" in split_words(sentence)[:4]
    return (
        _reopened(words)
        or _embedded(tokens)
        or _of_any(tokens, finder)
        or _left_in_a_state(tokens, finder)
        or _topic_first(tokens, finder, is_asked)
        or " ".join(words)
    ).split()


def _main_sentence(text: str, finder: SubjectFinder) -> str:
    *earlier, last = SENTENCE_END.split(text.strip())
    if not earlier:
        return last
    words = words_in(last)
    roles = {token.role for token in finder.tagged(words)}
    if len(earlier) == 1 and "command" in roles and roles.isdisjoint(("noun", "word", "relation")):
        return earlier[0].rstrip("?")  # "... Take me to it."
    return last if _opens_a_question(words) else ""


def _opens_a_question(words: list[str]) -> bool:
    return any(opening(words, name) for name in ("auxiliary", "asking", "count"))


def _reopened(words: list[str]) -> str:
    """With one of the openings of visual.yaml in place of another that means the same."""
    for count in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        if plain := _openings().get(" ".join(words[:count]).casefold()):
            return " ".join([plain.replace("{last}", words[count - 1]), *words[count:]])
    return ""


@cache
def _openings() -> dict[str, str]:
    table = load_words("visual")["opening"]
    return {text: plain for plain, own in table.items() for one in own for text in spelt_out(one)}


def _of_any(tokens: Tokens, finder: SubjectFinder) -> str:
    """ "Are any of the books open" gives "is there a book that is open"."""
    if not (text_of(tokens[1:2]) == "any" and tokens[0].role == "copula"):
        return ""
    subject = finder.at(tokens, 3 if text_of(tokens[2:3]) == "of" else 1, spare=1)
    if subject is None or not subject.is_here:
        return ""
    named = text_of(tokens[subject.start + 1 : subject.end])
    return f"is there a {named} that is {text_of(tokens[subject.end :])}"


def _embedded(tokens: Tokens) -> str:
    """ "Would you mind checking whether the door is shut" gives "whether the door is shut"."""
    for at, token in enumerate(tokens):
        if token.role in ("noun", "id", *GENERIC):
            break
        if token.text.casefold() in ("if", "whether"):
            return text_of(tokens[at:])
    return ""


def _left_in_a_state(tokens: Tokens, finder: SubjectFinder) -> str:
    """ "Did I leave the door open" gives "is the door open"."""
    verbs = [at for at, token in enumerate(tokens[:3]) if token.text in listed("leaving")]
    subject = (
        verbs and opening([tokens[0].text], "auxiliary") and finder.at(tokens, verbs[0] + 1, 1)
    )
    is_state = subject and _is_a_state(tokens[subject.end :])
    return f"is {text_of(tokens[verbs[0] + 1 :])}" if is_state else ""


def _topic_first(tokens: Tokens, finder: SubjectFinder, is_asked: bool) -> str:
    """ "Sofa material?", "laptop open?", "the lamp is on?" and "the cup, what is it made of?"."""
    subject = None if _opens_a_question(tokens[0].text.split()) else finder.at(tokens, 0)
    if subject is None or not subject.is_here or subject.end == len(tokens):
        return ""
    rest = tokens[subject.end :]
    topic = f"the {text_of(tokens[tokens[0].role == 'article' : subject.end])}"
    is_clause = _opens_a_question([rest[0].text])
    pronoun = next((token for token in rest if token.role == "pronoun"), None)
    if is_clause and pronoun and rest[0].role not in ("relation", "that"):
        return " ".join(topic if token is pronoun else token.text for token in rest)
    if len(rest) == 1 and has(rest, "property"):
        return f"what is the {rest[0].text} of {topic}"
    if is_asked and rest[0].role == "copula":
        return f"{rest[0].text} {topic} {text_of(rest[1:])}"
    return f"is {topic} {text_of(rest)}" if is_asked and _is_a_state(rest) else ""


def _is_a_state(tokens: Tokens) -> bool:
    """ "Open or shut", or "screen on"."""
    if not tokens or any(token.role in ("relation", "that") for token in tokens[:-1]):
        return False
    return tokens[-1].text == "on" or has(tokens[-1:], "changing") or has(tokens[-1:], "state")
