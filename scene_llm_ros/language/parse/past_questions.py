"""The words that ask about the past, from `history.yaml`: "what has moved in the last hour?"."""

from functools import cache
from itertools import accumulate
from typing import cast

from scene_llm_ros.language.query import Form, Past, Topic
from scene_llm_ros.language.text.lexer import BARE_PROPERTIES, Token, at, spans, words_in
from scene_llm_ros.language.text.lexicon import phrases
from scene_llm_ros.language.text.phrases import PhraseTable, cut, phrase_at, phrase_table
from scene_llm_ros.vocabulary.words import load_words, singular

STOPS = (".", "?", "!", ";")
ASKING = ("any", "what", "which", "many")
# Of several topics the first here counts: "where was it before it moved?".
TOPICS = ("seen", "unmoved", "moved", "missing", "new", "stayed", "changed", "before")
MAX_PERIOD_DIGITS = 6


def past_phrases(words: list[str]) -> PhraseTable | None:
    """What the lexer needs to read them as a question about the past. None if they are not one."""
    words = [word for word in words[_question_start(words) :] if word not in (",", *STOPS)]
    topics = _topics("did" in words)
    opens = phrase_at(words, 0, _table("opening")) and cut(words, topics)[1]
    compares = "different" in words and not {"same", "than", "each"}.isdisjoint(words)
    compares = compares or words[:3] == ["how", "many", "different"]
    recalls = words[:2] in (["what", "was"], ["what", "were"]) and any(
        BARE_PROPERTIES.get(word, "where") != "where" for word in words
    )  # "what was the colour of the sofa?"
    if compares or recalls or _is_adjective("new", words, topics):
        return None
    if not (opens or phrase_at(words, 0, _table("implied"))):
        return None
    return _lexer_phrases("did" in words)


def read_past(tokens: list[Token]) -> tuple[Past, list[Token]] | None:
    """What is asked, and the tokens that say of which things."""
    start = _question_start(words_in(tokens))
    words = [word for word in words_in(tokens)[start:] if word not in (",", *STOPS)]
    form, length = phrase_at(words, 0, _table("opening")) or ("what", 0)
    start += length * (words[:1] not in (["the"], ["all"]))
    offsets = accumulate((len(token.text.split()) for token in tokens), initial=0)
    rest, within_s = _without_period(
        [t for t, offset in zip(tokens, offsets, strict=False) if offset >= start]
    )
    found = {token.value for token in rest if token.role == "topic"}
    if form not in ("where", "when"):
        if "see" in words and "last" not in words:  # "did you see a mug?"
            found.discard("seen")
        if not {"was", "were", "used"}.intersection(words):
            found.discard("before")
    if implied := phrase_at(words, 0, _table("implied")):
        found.add(implied[0])
    if len({"moved", "missing", "new"} & found) > 1:
        found = {"changed"}
    if not (topic := next((topic for topic in TOPICS if topic in found), None)):
        return None
    things = [token for token in rest if token.role not in ("topic", "auxiliary", "comma", "stop")]
    return Past(cast(Topic, topic), cast(Form, form), within_s), things


def _table(key: str) -> PhraseTable:
    return phrase_table("history", key)


@cache
def _topics(after_did: bool) -> PhraseTable:
    return _table("topic") | (_table("after_did") if after_did else {})


@cache
def _lexer_phrases(after_did: bool) -> PhraseTable:
    return (
        dict.fromkeys(_table("filler"), "auxiliary")
        | dict.fromkeys(_table("source"), "relation on")
        | {phrase: f"topic {topic}" for phrase, topic in _topics(after_did).items()}
    )


def _question_start(words: list[str]) -> int:
    """After earlier sentences and polite words: "I am back. Please, what has changed?"."""
    last = max((n for n, word in enumerate(words) if word not in STOPS), default=0)
    start = max((n + 1 for n, word in enumerate(words[:last]) if word in STOPS), default=0)
    while lead := phrase_at(words, start, _table("lead")):
        start = lead[1]
    return start


def _is_adjective(word: str, words: list[str], topics: PhraseTable) -> bool:
    """As in "the new mug", which names a mug. "Any new mugs?" asks what is new."""
    if word not in words[1:-1] or words[(start := words.index(word)) - 1] in ASKING:
        return False
    rest = words[start + 1 :]
    role = phrases().get(rest[0], ("", ""))[0]
    return role not in ("relation", "filler", "or") and not phrase_at(
        rest, 0, _table("filler") | topics
    )


def _without_period(tokens: list[Token]) -> tuple[list[Token], float | None]:
    """Without "in the last ten minutes", and that time in seconds."""
    units = load_words("history")["units"]
    for start, end, _ in spans(tokens, _table("within")):
        number, count = at(tokens, end), 1
        if number.role != "ordinal" and number.value.isdecimal():
            end, count = end + 1, int(number.value[:MAX_PERIOD_DIGITS])
        if (unit := singular(at(tokens, end).text)) in units:
            return tokens[:start] + tokens[end + 1 :], count * float(units[unit])
    return tokens, None
