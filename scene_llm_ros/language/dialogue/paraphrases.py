"""Follow-ups in words that no rule knows, matched by meaning: "how much space does it take up?"."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.phrases import named_phrases, opens_question
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.words import MARKS, Word, at, has_listed, joined
from scene_llm_ros.vocabulary.words import load_words

ALIKE = 0.5  # the cosine from which two short questions may ask the same
# By this much cosine it must be nearer to that question than to any in `new`. With less, questions
# about looks ("what colour are its stripes?") begin to be taken for plain ones.
LEAD = 0.1
MOST_WORDS = 14
STAND_IN = "the door"  # as in dialogue.yaml
PARTICULAR = ("color", "quote", "number", "location", "not", "or", "other", "one", "most", "id")
"""A question with one of these asks more than any of the plain ones."""
IMPLYING_IT = ("color", "size", "room")


def paraphrase(words: Sequence[Word], scene: Scene) -> str:
    """The plain question that means the same. Empty if there is none, or no need of one."""
    if len(words) > MOST_WORDS or not _is_open_and_strange(words):
        return ""
    texts = [word.text if word.role not in MARKS else "" for word in words]
    subjects = ["them" if words[n].is_plural else "it" for n in pronouns.outward(words)]
    marks, has_own_subject = [], False
    for phrase in named_phrases(words):
        said, blanks = joined(words[phrase.start : phrase.end]), [""] * (phrase.end - phrase.start)
        if phrase.head.role != "noun":
            has_own_subject |= at(words, phrase.start - 1).role in ("copula", "opening")
        elif phrase.determiner.role == "pointing":
            subjects.append(said)
            texts[phrase.start : phrase.end] = ["it", *blanks[1:]]
        else:
            marks.append(said)
            texts[phrase.start : phrase.end] = [STAND_IN, *blanks[1:]]
    name = _nearest(" ".join(filter(None, texts)), scene) if len(subjects) < 2 else ""
    is_implied = name in IMPLYING_IT and any(name in (word.value, word.role) for word in words)
    if not name or not (subjects or is_implied) or len(marks) != (name == "distance"):
        return ""
    if (has_own_subject and not marks) or (name == "where" and has_listed(words, "past")):
        return ""
    question = str(load_words("dialogue")["questions"][name]).format([*subjects, "it"][0])
    return question + "".join(f" from{mark}" for mark in marks)


def _is_open_and_strange(words: Sequence[Word]) -> bool:
    """It is no yes-or-no question, nor about the asker, and the parser might misread it."""
    for index, word in enumerate(words):
        is_of_asker = at(words, index + 1).role == "viewer"
        if word.role in PARTICULAR or (opens_question(words, index) and not is_of_asker):
            return False
        if word.role == "copula" and is_of_asker and at(words, index + 2).role != "word":
            return False  # "which room am I in?"
    return any(word.role in ("word", "room", "property") for word in words)


def _nearest(text: str, scene: Scene) -> str:
    best = {
        name: float(scene.indexer.meanings.likeness(text, examples).max())
        for name, examples in load_words("dialogue")["paraphrases"].items()
    }
    name = max(best, key=best.__getitem__)
    return str(name) if best[name] >= max(ALIKE, best["new"] + LEAD) else ""
