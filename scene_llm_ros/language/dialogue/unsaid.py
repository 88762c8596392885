"""Supplying the "it" that an utterance leaves unsaid: "and the colour?", "take me there"."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.context import Context
from scene_llm_ros.language.dialogue.paraphrases import paraphrase
from scene_llm_ros.language.dialogue.phrases import (
    asks,
    named_phrases,
    noun_phrases,
    opens_question,
)
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import MARKS, SMALL_TALK, Word, at, has_listed, joined
from scene_llm_ros.language.query import EXTREMES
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
AROUND_COLOR = (*TRAILING, "and", "copula", "viewer", "word", "article", "one", "if", "look")


def spelt_out(words: list[Word], scene: Scene, context: Context) -> list[Word]:
    is_group = len(context.focus) > 1 and context.focus == context.candidates
    whole = _of_neighbour(words) or _of_property(words, is_group and not context.is_asking)
    if not context.is_asking:  # for then "it is red" and "there" say which
        whole = whole or _of_destination(words) or _of_color(words) or _of_bare_relation(words)
        whole = whole or pronouns.as_question(words) or _of_anything(words)
    if len(context.focus) == 1:
        whole = whole or _of_part(words, scene)
    if context.question:
        whole = whole or _of_whichever(words) or _of_standpoint(words) or _of_superlative(words)
        whole = whole or paraphrase(words, scene)
    return words_in(whole, scene) if whole else words


def _of_neighbour(words: Sequence[Word]) -> str:
    for index, word in enumerate(words):
        if word.role == "neighbour" and at(words, index - 1).role in ("article", "possessive"):
            end = index + 1 + (at(words, index + 1).role in ("one", "noun"))
            return f"{joined(words[: index - 1])} the one next to it{joined(words[end:])}"
    return ""


def _of_anything(words: Sequence[Word]) -> str:
    """ "Anything on the desk, too?" asks for all that is there."""
    said = [word for word in words if word.role not in (*TRAILING, "and")]
    is_open = at(said, 0).text == "anything" and at(said, 1).value in ("on", "in", "under")
    return f"what is{joined(said[1:])}?" * (is_open and bool(named_phrases(said)))


def _of_whichever(words: Sequence[Word]) -> str:
    """ "Show me whichever is closest" chooses one of them."""
    for index, word in enumerate(words):
        verb = index + 1 + (at(words, index + 1).role == "one")
        is_ordered = word.text == "whichever" and at(words, index - 1).role == "command"
        if is_ordered and at(words, verb).role == "copula":
            return f"{joined(words[:index])} the one that{joined(words[verb:])}"
    return ""


def _of_standpoint(words: Sequence[Word]) -> str:
    """ "If I am at the desk, which is nearest?" measures from the desk."""
    marks, said = named_phrases(words), [word for word in words if word.role not in TRAILING]
    if len(marks) != 1 or said[-1].value not in EXTREMES:
        return ""
    start, end = marks[0].start, marks[0].end
    joint = at(words, start - 1)
    if (joint.value not in ("near", "from") and joint.role != "mine") or marks[0].head.is_plural:
        return ""
    is_lead = all(w.role in (*SMALL_TALK, "if", "stance") for w in words[: start - 1])
    rest = joined(word for word in words[end:] if word.role not in TRAILING)
    link = "to" if said[-1].value == "closest" else "from"
    return f"{rest} {link}{joined(words[start:end])}?" * (is_lead and asks(words[end:]))


def _of_superlative(words: Sequence[Word]) -> str:
    """ "Biggest of them?" lacks its article."""
    is_bare = at(words, 0).role == "most" and at(words, 1).value == "of"
    return f"the{joined(words)}" * (is_bare and at(words, 2).is_plural)


def _of_bare_relation(words: Sequence[Word]) -> str:
    """ "The one alongside" is alongside it."""
    said = [word for word in words if word.role not in TRAILING]
    is_bare = [word.role for word in said[-2:]] == ["one", "relation"]
    is_bare = is_bare and said[-1].value not in ("on", *EXTREMES) and said[-1].text != "nearby"
    return f"{joined(words[: words.index(said[-1]) + 1])} it?" if is_bare else ""


def _of_part(words: Sequence[Word], scene: Scene) -> str:
    """ "Is the lid on?" is about its lid, unless the map has a lid of its own."""
    named = named_phrases(words)
    if len(named) != 1 or not asks(words) or any(word.role == "pronoun" for word in words):
        return ""
    (part,), after = named, at(words, named[0].end)
    is_owned = after.value == "of" or any(word.role == "location" for word in words)
    is_part = part.is_part and part.determiner.value == "the"
    if is_owned or not is_part or scene.index.words.has(part.head.value):
        return ""
    return f"{joined(words[: part.end])} of it{joined(words[part.end :])}"


def _of_color(words: Sequence[Word]) -> str:
    """ "Would you call it red?" and "is it a red one?" both ask whether it is red."""
    said = pronouns.without_tag(words)
    rest = [w for w in said if w.role not in AROUND_COLOR and w.text not in ("colour", "color")]
    if [word.role for word in rest] == ["color"] and has_listed(said, "its_color"):
        return f"is it {rest[0].text}?" * opens_question(said, 0)
    if [word.role for word in rest] == ["pointing", "noun", "color"]:
        is_check = opens_question(said, 0) and at(said, said.index(rest[-1]) + 1).text == "one"
        return f"is{joined(rest)}?" * is_check  # "is that vase a white one?"
    if [word.role for word in rest] not in (["pronoun", "color"], ["possessive", "color"]):
        return ""
    is_asked = pronouns.is_checked(words) or any(opens_question(said, n) for n in range(len(said)))
    is_asked = is_asked or "you" in said[0].text.split()
    is_plain = rest[0].role == "pronoun" or at(said, said.index(rest[0]) + 1).value == "color"
    is_last = all(word.role in (*TRAILING, "one") for word in said[said.index(rest[1]) + 1 :])
    is_named = any(own.is_named for own in noun_phrases(said))
    is_check = is_asked and is_plain and is_last and not (is_named or rest[0].is_plural)
    return f"is it {rest[1].text}?" * is_check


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


def _of_destination(words: Sequence[Word]) -> str:
    said = [
        word
        for word in words
        if word.role not in (*MARKS, "again")
        and (word.role != "filler" or word.text.endswith("there"))
    ]
    if len(said) < 2 or not said[-1].text.endswith("there") or noun_phrases(words):
        return ""
    is_sent = said[-2].role in ("viewer", "command", "word")
    return "find it" * (is_sent and all(word.role != "pronoun" for word in said))
