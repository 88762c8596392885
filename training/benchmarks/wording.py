"""Putting answers and captions into the forms that the published scorers compare."""

import re

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
# The words that Chat-Scene's scorer replaces. Any other list gives other figures.
SPELLINGS = {str(number): word for number, word in enumerate(NUMBERS)} | {
    "23": "twenty-three",
    "backwards": "backward",
    "behine": "behind",
    "chai": "chair",
    "let": "left",
    "letf": "left",
    "none": "zero",
    "oclock": "o'clock",
    "rght": "right",
    "rigth": "right",
    "tehre": "there",
    "tv": "TV",
    "wasing": "washing",
    "waslked": "walked",
}
BRACKETS = {"(": "-lrb-", ")": "-rrb-", "[": "-lsb-", "]": "-rsb-", "{": "-lcb-", "}": "-rcb-"}
CLITIC = re.compile(r"(?<=\w)(n't|'(?:s|m|d|re|ve|ll))\b|(?<=\bcan)(not)\b")
TOKEN = re.compile(
    r"""
      n't\b | '(?:s|m|d|re|ve|ll)\b
    | \d+(?:[.,:]\d+)+                 # 0.75, 1,000 and 10:30
    | [a-z]\.(?!\w)                    # an initial keeps its stop,
    | \w+(?:[-/.']\w+)*(?:\.(?=[,;:]))?  # and so does a word before a comma
    | [^\s.,;:?!'"`-]
    """,
    re.VERBOSE,
)


def normal_answer(text: str) -> str:
    """Lower case, with numbers in words, and without articles or most punctuation."""
    text = re.sub(r"[^a-z0-9,':\s-]", "", " ".join(text.lower().split()))
    text = re.sub(r"\w+", lambda word: SPELLINGS.get(word[0], word[0]), text)
    text = re.sub(r"(?<=\bo') +(?=clock\b)", "", text)
    text = re.sub(r"\b([a-z]+)\d\b", r"\1", text)
    return re.sub(r"\b(?:a|an|the) (?=[a-zA-Z])", "", text)


def ptb_tokens(text: str) -> str:
    """What is left of plain English after pycocoevalcap's tokeniser, which needs Java."""
    tokens = TOKEN.findall(CLITIC.sub(r" \g<0>", text.lower()))
    return " ".join(BRACKETS.get(token, token) for token in tokens)


def without_ids(text: str) -> str:
    """A caption without its ID tokens, or the brackets that held only those."""
    text = re.sub(r"<OBJ\d+>", "", text)
    return " ".join(re.sub(r"\([\s,]*\)", "", text).split())
