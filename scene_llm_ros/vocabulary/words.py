"""Loading the word lists, and splitting text into the words that they use."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

REMEMBERED_WORDS = 16_384
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")


@cache
def load_words(name: str) -> dict[str, Any]:
    # The base loader leaves "on", "no" and "yes" as words, where others make them booleans.
    text = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.BaseLoader))


def split_words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return WORD.findall(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


@lru_cache(REMEMBERED_WORDS)
def singular(word: str) -> str:
    plurals = load_words("plurals")
    if word in plurals:
        return str(plurals[word])
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes")):
        return word[:-2]
    return word if len(word) < 3 or word.endswith(("ss", "us")) else word.removesuffix("s")


@lru_cache(REMEMBERED_WORDS)
def singular_phrase(text: str) -> str:
    return " ".join(map(singular, split_words(text)))


def plural(phrase: str) -> str:
    head, of, rest = phrase.partition(" of ")
    start, space, word = head.rpartition(" ")
    irregular = {one: many for many, one in load_words("plurals").items()}
    if word in irregular:
        word = irregular[word]
    elif word.endswith("y") and word[-2:-1] not in "aeiou":
        word = word[:-1] + "ies"
    elif singular(word) == word:
        word += "es" if word.endswith(("s", "sh", "ch", "x")) else "s"
    return start + space + word + of + rest
