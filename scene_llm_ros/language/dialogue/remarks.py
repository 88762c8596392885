"""What a remark that describes nothing does: "either", "none of those", "thanks"."""

from collections.abc import Sequence

from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.words import MARKS, Word
from scene_llm_ros.vocabulary.words import load_words

ALIKE = 0.45  # the cosine from which two short sentences say much the same
MOST_WORDS = 8
CONTENT = ("noun", "id", "location", "color", "most", "ordinal", "number", "quote", "anything")


def remark_in(words: Sequence[Word], is_asking: bool, scene: Scene) -> str:
    """A key of `remarks` in dialogue.yaml, or yes or no. Empty if it is none of those."""
    said = [word for word in words if word.role not in MARKS]
    text, roles = " ".join(word.text for word in said), {word.role for word in said}
    examples = {own: key for key, some in load_words("dialogue")["remarks"].items() for own in some}
    if text in examples:
        return "" if examples[text] == "new" else str(examples[text])
    if "none" in roles:
        return "neither"
    if not said or len(text.split()) > MOST_WORDS or roles & set(CONTENT):
        return ""
    if "either" in roles or (is_asking and "any" in text.split()):
        return "neither" if "not" in roles and "either" not in roles else "either"
    if "all" in roles:
        return "neither" if "not" in roles else "all"
    for answer in ("no", "yes"):
        if answer in roles and roles <= {answer, "filler", "pronoun", "copula", "article", "one"}:
            return answer
    if (
        "pronoun" in roles
        and not is_asking
        and roles.isdisjoint(("not", "filler"))
        and len(said) > 2
    ):
        return ""
    likeness = scene.indexer.meanings.likeness(text, list(examples))
    nearest = list(examples.values())[int(likeness.argmax())]
    if nearest == "new" or likeness.max() < ALIKE:
        return ""
    return str(nearest) if is_asking or nearest in ("thanks", "cancel", "other") else ""
