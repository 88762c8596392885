"""Supplying the "it" that an utterance leaves unsaid: "and the colour?"."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.context import Context
from scene_llm_ros.language.dialogue.phrases import (
    asks,
    named_phrases,
    opens_question,
)
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import MARKS, SMALL_TALK, Word, at, has_listed, joined
from scene_llm_ros.vocabulary.words import load_words

LEADING_UP = (
    *SMALL_TALK,
    "possessive",
    "command",
    "all",
    "choosing",
    "opening",
    "word",
    "relation",
    "pronoun",
)
"""What may come before the property: "just give me its size"."""
TRAILING = (*MARKS, "filler", "again")
AROUND_PRONOUN = (*TRAILING, "pronoun", "copula", "viewer", "opening")


def spelt_out(words: list[Word], scene: Scene, context: Context) -> list[Word]:
    is_group = len(context.focus) > 1 and context.focus == context.candidates
    whole = _of_property(words, is_group and not context.is_asking)
    if not context.is_asking:  # for then "it is red" says which
        whole = whole or pronouns.as_question(words)
    if len(context.focus) == 1:
        whole = whole or _of_part(words, scene)
    return words_in(whole, scene) if whole else words


def _of_part(words: Sequence[Word], scene: Scene) -> str:
    """ "Is the lid on?" is about its lid, unless the map has a lid of its own."""
    named = named_phrases(words)
    is_asked = asks(words) or at(words, 0).text.endswith(" you")  # "can you see the label?"
    if len(named) != 1 or not is_asked or any(word.role == "pronoun" for word in words):
        return ""
    (part,), after = named, at(words, named[0].end)
    is_owned = after.value == "of" or any(word.role == "location" for word in words)
    is_part = part.is_part and part.determiner.value == "the"
    if is_owned or not is_part or scene.index.words.has(part.head.value):
        return ""
    return f"{joined(words[: part.end])} of it{joined(words[part.end :])}"


def _of_property(words: Sequence[Word], is_group: bool) -> str:
    """The plain question, if all that is said is a property and perhaps a pronoun."""
    questions = load_words("dialogue")["questions"]
    said = [word for word in words if word.role not in (*TRAILING, "and")]
    if [word.role for word in said] == ["relation", "which"]:  # "on what?"
        return f"what is it {said[0].text}?"
    if [word.text for word in said] in (["the", "room"], ["room"]):
        return str(questions["room"]).format("it")
    if at(said, 0).role == "relation" and at(said, 1).text == "what is" and pronouns.outward(words):
        return f"{joined(said[1:])}{said[0].typed}?"  # "on what is it standing?"
    is_asked = (w.role in ("property", "intent", "opening") and w.value in questions for w in words)
    asked = next((index for index, found in enumerate(is_asked) if found), None)
    if asked is None:
        return ""
    name, before, after, mark = words[asked].value, words[:asked], words[asked + 1 :], ""
    joints = [n for n, word in enumerate(after) if word.value in ("from", "to")]
    if name == "distance" and joints:
        if len(joints) > 1 or any(word.role == "and" for word in after):
            return ""  # it has both ends
        end = len(after)
        while end > joints[0] + 2 and after[end - 1].role in AROUND_PRONOUN:
            end -= 1  # "how far from the door would that be?"
        after, mark = (
            [*after[: joints[0]], *after[end:]],
            f" from{joined(after[joints[0] + 1 : end])}",
        )
    pointing = [w for w in (*before, *after) if w.role in ("pronoun", "possessive")]
    is_whole = any(opens_question(words, n) and words[n + 1].role != "viewer" for n in range(asked))
    if (is_whole and not pointing) or any(word.role not in LEADING_UP for word in before):
        return ""
    allowed = AROUND_PRONOUN if pointing else TRAILING
    if any(word.role not in allowed and word.value not in ("in", "of") for word in after):
        return ""
    is_plural = pointing[0].is_plural if pointing else is_group
    if len(pointing) > 1 or (
        name in ("where", "when") and has_listed(words, "past") and not is_plural
    ):
        return ""
    if name == "distance" and is_plural:
        return ""  # "how far apart are they?"
    return str(questions[name]).format("them" if is_plural else "it") + mark
