"""Supplying the "it" that an utterance leaves unsaid: "and the colour?", "take me there"."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.phrases import noun_phrases, opens_question
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import MARKS, SMALL_TALK, Word, at, joined
from scene_llm_ros.vocabulary.words import load_words

LEADING_UP = (*SMALL_TALK, "possessive", "command", "choosing", "opening", "word", "relation")
"""What may come before the property: "just give me its size"."""
TRAILING = (*MARKS, "filler", "again")


def spelt_out(words: list[Word], scene: Scene, is_asking: bool) -> list[Word]:
    whole = _of_neighbour(words) or _of_property(words)
    if not is_asking:  # for then "it is red" and "there" say which
        whole = whole or _of_destination(words) or pronouns.as_question(words)
    return words_in(whole, scene) if whole else words


def _of_neighbour(words: Sequence[Word]) -> str:
    for index, word in enumerate(words):
        if word.role == "neighbour" and at(words, index - 1).role in ("article", "possessive"):
            end = index + 1 + (at(words, index + 1).role in ("one", "noun"))
            return f"{joined(words[: index - 1])} the one next to it{joined(words[end:])}"
    return ""


def _of_property(words: Sequence[Word]) -> str:
    questions = load_words("dialogue")["questions"]
    said = [word.role for word in words if word.role not in (*TRAILING, "and")]
    if said == ["relation", "which"]:  # "on what?"
        return f"what is it {next(word.text for word in words if word.role == 'relation')}?"
    is_asked = (w.role in ("property", "intent") and w.value in questions for w in words)
    asked = next((index for index, found in enumerate(is_asked) if found), None)
    if asked is None:
        return ""
    name, before, after, mark = words[asked].value, words[:asked], words[asked + 1 :], ""
    if name == "distance" and (links := [n for n, w in enumerate(after) if w.role == "link"]):
        if len(links) > 1 or any(word.role == "and" for word in after):
            return ""  # it has both ends
        after, mark = after[: links[0]], f" from{joined(after[links[0] + 1 :])}"
    if at(after, 0).text == "for" and at(after, 1).text == "it":
        after = after[2:]
    is_whole = any(opens_question(words, n) and words[n + 1].role != "viewer" for n in range(asked))
    if is_whole or any(word.role not in LEADING_UP for word in before):
        return ""
    if any(word.role not in TRAILING and word.value != "in" for word in after):
        return ""
    is_plural = any(word.role == "possessive" and word.is_plural for word in before)
    return str(questions[name]).format("them" if is_plural else "it") + mark


def _of_destination(words: Sequence[Word]) -> str:
    said = [word for word in words if word.role not in MARKS and word.text != "please"]
    if len(said) < 2 or not said[-1].text.endswith("there") or noun_phrases(words):
        return ""
    is_sent = said[-2].role in ("viewer", "command", "word")
    return "find it" * (is_sent and all(word.role != "pronoun" for word in said))
