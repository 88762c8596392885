"""Telling a question about the past from the rest, by the phrases of `history.yaml`."""

from dataclasses import dataclass
from typing import cast

from scene_llm_ros.language.query import Form, Past, Topic
from scene_llm_ros.language.text.lexicon import phrases
from scene_llm_ros.language.text.phrases import Book, book, cut, phrase_at
from scene_llm_ros.vocabulary.words import load_words, singular

STOPS = (".", "?", "!", ";")
ASKING = ("any", "what", "which", "many")
# Of several topics the first here counts: "where was it before it moved?".
TOPICS = ("seen", "unmoved", "moved", "missing", "new", "stayed", "changed", "before")


@dataclass(frozen=True)
class PastQuestion:
    past: Past
    things: str
    """The words that are left, which say what it is about."""


def past_question(words: list[str]) -> PastQuestion | None:
    words = _last_sentence(words)
    while lead := phrase_at(words, 0, _book("lead")):
        words = words[lead[1] :]
    opening, implied = (phrase_at(words, 0, _book(key)) for key in ("opening", "implied"))
    if not (opening or implied):
        return None
    form, start = opening or ("what", 0)
    rest, within_s = _without_period(words[start * (words[0] not in ("the", "all")) :])
    asides = {phrase: "" for phrase in _book("filler") if len(phrase) > 1}
    topics = _book("topic") | (_book("after_did") if "did" in words else {})
    rest, found = cut(rest, asides | topics)
    if "see" in words and form not in ("where", "when") and "last" not in words:
        found = [topic for topic in found if topic != "seen"]  # "did you see a mug?"
    if form not in ("where", "when") and not {"was", "were", "used"}.intersection(words):
        found = [topic for topic in found if topic != "before"]
    if _is_adjective("new", words, topics):
        return None  # "where is the new mug?"
    found += [implied[0]] if implied else []
    if len({"moved", "missing", "new"}.intersection(found)) > 1:
        found = ["changed"]
    if not (topic := next((topic for topic in TOPICS if topic in found), None)):
        return None
    rest, _ = cut(rest, _book("filler"))
    things = " ".join("on" if (word,) in _book("source") else word for word in rest)
    return PastQuestion(Past(cast(Topic, topic), cast(Form, form), within_s), things)


def _book(key: str) -> Book:
    return book("history", key)


def _last_sentence(words: list[str]) -> list[str]:
    """Without its marks. What comes before it is chatter: "I am back. What has changed?"."""
    while words and words[-1] in STOPS:
        words = words[:-1]
    start = max((n + 1 for n, word in enumerate(words) if word in STOPS), default=0)
    return [word for word in words[start:] if word != ","]


def _is_adjective(word: str, words: list[str], topics: Book) -> bool:
    """As in "the new mug", which names a mug. "Any new mugs?" asks what is new."""
    if word not in words[1:-1] or words[(start := words.index(word)) - 1] in ASKING:
        return False
    rest = words[start + 1 :]
    role = phrases().get(rest[0], ("", ""))[0]
    return role not in ("relation", "filler", "or") and not phrase_at(
        rest, 0, _book("filler") | topics
    )


def _without_period(words: list[str]) -> tuple[list[str], float | None]:
    """As in "in the last ten minutes", which is also given in seconds."""
    units = load_words("history")["units"]
    for start in range(len(words)):
        if not (found := phrase_at(words, start, _book("within"))):
            continue
        end, count = found[1], 1
        role, value = phrases().get("".join(words[end : end + 1]), ("", "".join(words[end:][:1])))
        if role == "number" or (value.isdecimal() and len(value) < 7):
            end, count = end + 1, int(value)
        if (unit := singular("".join(words[end : end + 1]))) in units:
            return words[:start] + words[end + 1 :], count * float(units[unit])
    return words, None
