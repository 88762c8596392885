"""What a remark that describes nothing does: "either", "none of those", "thanks"."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.phrases import asks
from scene_llm_ros.language.dialogue.selection import read_selector
from scene_llm_ros.language.dialogue.words import MARKS, Word
from scene_llm_ros.vocabulary.words import load_words

MOST_WORDS = 8
NAMING = frozenset(("noun", "id", "location", "anything", "room"))
PADDING = frozenset(("filler", "pronoun", "copula", "article", "one", "again"))
ASKING_FOR_MORE = frozenset(
    ("other", "anything", "one", "opening", "which", "filler", "article", "and", "again", "copula")
)


def remark_in(words: Sequence[Word], chooser: Chooser) -> str:
    """A key of `remarks` in dialogue.yaml, or yes, no, else or another. Otherwise empty."""
    scene, is_asking = chooser.scene, chooser.context.is_asking
    said = [word for word in words if word.role not in MARKS]
    is_plural = any(word.role == "pronoun" and word.is_plural for word in said)
    is_of_all = any(word.role in ("none", "either") or word.text == "any" for word in said)
    if is_asking and (is_of_all or (is_plural and any(word.role == "not" for word in said))):
        said = [w for w in said if not (w.role == "noun" and chooser.has_kind(w.value))]
    text, roles = " ".join(word.text for word in said), {word.role for word in said}
    examples = {own: key for key, some in load_words("dialogue")["remarks"].items() for own in some}
    if text in examples:
        return str(examples[text])
    if "other" in roles and roles <= ASKING_FOR_MORE and "the" not in text.split():
        is_anything = bool(roles & {"anything", "which"}) or text.startswith("what")
        return "else" if is_anything else "another"
    if not said or len(text.split()) > MOST_WORDS or roles & NAMING or asks(words):
        return ""
    if roles == {"filler"} and not is_asking:
        return "thanks"
    selector = read_selector(words, scene)
    if is_plural and roles & {"not", "wrong"} and not replace(selector, is_other=False).describes:
        return "neither"
    if is_asking and is_plural and roles <= PADDING:
        return "all"
    if replace(selector, looks="").describes:
        return ""
    if "none" in roles or ("not" in roles and ("all" in roles or "any" in text.split())):
        return "neither"
    if "either" in roles or (is_asking and "any" in text.split()):
        return "either"
    if "all" in roles:
        return "all"
    for answer in roles & {"yes", "no"}:
        if roles <= {answer, *PADDING}:
            return answer
    return ""
