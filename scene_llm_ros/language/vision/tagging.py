"""A question's words with their roles, spelt as they were typed, since the model is given them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.text.lexicon import Nouns, phrases, spelt_out
from scene_llm_ros.vocabulary.words import load_words, singular

PIECE = re.compile(r'<OBJ\d+>|"[^"]+"|[^\W_]+(?:[-\'&][^\W_]+)*|[.?!;](?= |$)', re.IGNORECASE)
ID = re.compile(r"<obj(\d+)>")
QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
LONGEST_PHRASE = 5  # words
# The grammar's phrases that would swallow a determiner, a verb or a feature that matters here.
UNHEEDED = ("opening", "group", "pattern", "mine", "backing", "enter")

Tokens = Sequence[Token]


@cache
def listed(name: str) -> frozenset[str]:
    """The phrases of one list of visual.yaml."""
    return frozenset(text for own in load_words("visual")[name] for text in spelt_out(own))


def words_in(question: str) -> list[str]:
    """Less the courtesies at either end. Of several sentences, all are kept, with their stops."""
    long_forms, typed = load_words("contractions"), PIECE.findall(question.translate(QUOTES))
    words = [own for word in typed for own in _in_full(word, long_forms)]
    while count := opening(words, "courtesy") or (words[:1] in (["."], ["!"], ["?"])):
        words = words[count:]
    while count := _closing(words):
        words = words[:-count]
    return words


def opening(words: Sequence[str], name: str) -> int:
    """The length of the longest phrase of that list that the words start with, or 0."""
    lengths = range(min(LONGEST_PHRASE, len(words)), 0, -1)
    return next((n for n in lengths if " ".join(words[:n]).casefold() in listed(name)), 0)


def tagged(words: Sequence[str], nouns: Nouns, is_here: Callable[[str], bool]) -> list[Token]:
    """The roles are the grammar's, and `noun`, `id`, and `word` for what geometry cannot judge."""
    plain = [
        nouns.corrected(word.casefold()) if word.isalpha() else word.casefold() for word in words
    ]
    # "The can's label" is of the can.
    owners = {at for at, word in enumerate(plain) if word.endswith("'s") and is_here(word[:-2])}
    plain = [word[:-2] if at in owners else word for at, word in enumerate(plain)]
    tokens: list[Token] = []
    start = 0
    while start < len(words):
        after_article = bool(tokens) and tokens[-1].role == "article"
        role, value, count = _longest(plain[start : start + LONGEST_PHRASE], nouns, after_article)
        if (
            role == "noun"
            and count > 1
            and not is_here(value)
            and is_here(singular(plain[start + count - 1]))
        ):
            role, value, count = "word", plain[start], 1  # a cereal box may be the "cardboard box"
        if role == "noun" and start - 1 in owners:
            role = "word"
        if opening(plain[start:], "modal"):
            role, value, count = "filler", "", 1
        spelt = words if role in ("word", "id") else plain
        tokens.append(Token(role, value, " ".join(spelt[start : start + count])))
        start += count
    return tokens


def text_of(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)


def has(tokens: Tokens, name: str) -> bool:
    """Whether one of them is in that list. "Can" is there as a verb, and not as a noun."""
    return any(t.text.casefold() in listed(name) for t in tokens if t.role != "noun")


def _longest(words: list[str], nouns: Nouns, after_article: bool) -> tuple[str, str, int]:
    if match := ID.fullmatch(words[0]):
        return "id", match[1], 1
    for count in range(len(words), 0, -1):
        text = " ".join(words[:count])
        if text in listed("state"):
            return "word", text, count
        role, value = phrases().get(text, ("", ""))
        role = role * (role not in UNHEEDED and not (role == "filler" and count > 1))
        describes = role in ("color", "quality") and (
            not after_article or _starts_with_noun(words[count:], nouns)
        )
        joins = count > 1 and phrases().get(words[0], ("",))[0] in ("article", "relation")
        if not (describes or joins or role == "anything") and (
            noun := nouns.find(text.replace("-", " ").split())
        ):
            return "noun", noun, count
        if role:
            return role, value, count
    return "word", words[0], 1


def _starts_with_noun(words: list[str], nouns: Nouns) -> bool:
    return bool(words) and bool(nouns.find(words[:1]) or phrases().get(words[0], "-")[0] == "color")


def _in_full(word: str, long_forms: dict[str, str]) -> list[str]:
    return long_forms.get(word.casefold(), word).split()


def _closing(words: list[str]) -> int:
    endings = (" ".join(words[-count:]).casefold() for count in range(1, min(len(words), 4)))
    return next(
        (n for n, own in enumerate(endings, 1) if own in ".?!" or own in listed("courtesy")), 0
    )
