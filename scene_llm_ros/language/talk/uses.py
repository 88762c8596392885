"""Saying what an object is for, in the vocabulary's words."""

from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words, split_words


def uses_of(entry: SceneObject, vocabulary: Vocabulary) -> list[str]:
    """The listed uses that can follow "to", as they are said to the asker."""
    words = load_words("talk")
    listed = (use for thing in vocabulary.things_called(entry.label)[:1] for use in thing.uses)
    return [
        " ".join(words["turned_round"].get(word, word) for word in use)
        for use in map(split_words, listed)
        if use and use[0] not in words["no_verbs"] and set(use).isdisjoint(words["stating"])
    ]


def use_of(entry: SceneObject, need: str, vocabulary: Vocabulary, meanings: Meanings) -> str:
    """The use that is most like the need. Empty if it has none."""
    uses = uses_of(entry, vocabulary)
    return uses[int(meanings.likeness(need, uses).argmax())] if uses else ""
