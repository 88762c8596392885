"""The examples of paraphrases.yaml, masked, and what they allow each plain form to stand for."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from scene_llm_ros.language.paraphrase.masking import Masked, is_pointing, masked
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import load_words

OTHER, ASIDE, THANKS = "other", "aside", "thanks"
THING, MARK = "mug", "table"  # the only objects in the examples
COMMON = 4  # a word that so many intents have is no sign of any


@dataclass(frozen=True, eq=False)
class Intent:
    name: str
    forms: tuple[str, ...]
    when: tuple[str, ...]
    chooses: bool
    """It chooses among the last objects, so their noun adds nothing."""
    examples: tuple[Masked, ...]
    content: frozenset[str]
    """What an utterance may say and still mean no more than this."""
    words: frozenset[str]
    """Those of its wordings that the grammar lacks."""


@dataclass(frozen=True)
class Examples:
    intents: tuple[Intent, ...]
    nouns: frozenset[str]
    """Those that are part of a wording, and name no object."""
    words: frozenset[str]
    """Those that the grammar lacks."""


@cache
def load_examples() -> Examples:
    scene = SceneWords([], Nouns(load_vocabulary(), lambda _: True), (THING, MARK).__contains__)
    entries = load_words("paraphrases")["intents"]

    def mask(text: str, name: str) -> Masked:
        chooses = "chooses" in entries[name]
        return masked(
            text,
            scene,
            lambda noun: name != OTHER and not noun.endswith((THING, MARK)),
            lambda before, noun: noun.value == THING and (chooses or is_pointing(before)),
        )

    own = {name: [mask(text, name) for text in e["examples"]] for name, e in entries.items()}
    meant = {name: some for name, some in own.items() if name != OTHER}
    content = {n: {key for m in some for key in m.content} for n, some in meant.items()}
    doubtful = _pooled({n: {key for m in some for key in m.doubtful} for n, some in meant.items()})
    words = _pooled({n: {word for m in some for word in m.unknown} for n, some in meant.items()})
    intents = (
        Intent(
            name,
            tuple(entry.get("forms", ())),
            tuple(entry.get("when", ())),
            "chooses" in entry,
            tuple(own[name]),
            frozenset(content.get(name, set()) | doubtful.get(name, set())),
            frozenset(words.get(name, ())),
        )
        for name, entry in entries.items()
    )
    keys = (key.partition(" ") for some in content.values() for key in some)
    nouns = frozenset(noun for role, _, noun in keys if role == "noun")
    return Examples(tuple(intents), nouns, frozenset().union(*words.values()))


def _pooled(words: dict[str, set[str]]) -> dict[str, set[str]]:
    """Each intent's own, and those that are common."""
    counts = Counter(word for some in words.values() for word in some)
    common = {word for word, count in counts.items() if count >= COMMON}
    return {name: some | common for name, some in words.items()}
