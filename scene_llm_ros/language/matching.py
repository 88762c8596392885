"""How well an object fits a noun, a colour or a phrase about its looks, from 0 to 1."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import expit

from scene_llm_ros.encoders.image_text import LOGIT_SCALE
from scene_llm_ros.language.query import Description
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.colors import color_words, similar_colors
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase, split_words

Embed = Callable[[str], np.ndarray | None]
"""A phrase's embedding, or None if the scene cannot be matched by appearance."""

LABELLED = 0.6  # the least fit of an object whose own label is the noun
MERE_GUESS = 0.25  # unless the label's score is under this
ALIKE = 0.3  # the fit of a thing that is easily taken for the one named
FULL_COLOR_SHARE = 0.4  # of an object, for it to be plainly that colour
SIMILAR_COLOR = 0.35  # what a colour counts as one that it is easily taken for
LOOKS_WEIGHT = 0.5  # on SigLIP's logits, which are too sure of small differences
UNMENTIONED = 0.1  # the fit of a listed object whose aliases lack a word that another's have


def names_of(entry: SceneObject) -> list[str]:
    return [name for name in (entry.label, entry.name, *entry.aliases) if name]


def noun_fit(entry: SceneObject, description: Description, embed: Embed) -> float:
    noun = description.noun
    likely = sum(
        score
        for label, score in entry.label_scores.items()
        if noun in load_vocabulary().nouns_for(label)
    )
    if noun in load_vocabulary().nouns_for(entry.label):
        if not entry.label_scores:
            return 1.0
        return min(LABELLED + (1 - LABELLED) * likely, LABELLED * likely / MERE_GUESS)
    if any(
        noun in load_vocabulary().nouns_for(name) or noun == singular_phrase(name)
        for name in names_of(entry)
    ):
        return 0.9
    if noun in load_vocabulary().nouns or entry.embedding is None:
        alike = sum(
            p
            for label, p in entry.label_scores.items()
            if noun in load_vocabulary().nouns_alike(label)
        )
        return max(likely, ALIKE * min(alike / MERE_GUESS, 1.0))
    phrase = embed(" ".join([*description.modifiers, noun]))
    if phrase is None:
        return 0.0
    # An unlisted word must suit the object about as well as the best listed one does.
    return float(expit(LOGIT_SCALE * (entry.embedding @ phrase - entry.label_similarity) - 1))


def color_fit(entry: SceneObject, color: str) -> float | None:
    """None if nothing is known of the object's colour."""
    shares = entry.color_shares
    if entry.color_word:
        words = split_words(entry.color_word)
        shares = {color_words()[word]: FULL_COLOR_SHARE for word in words if word in color_words()}
    if not shares:
        return None
    similar = min(sum(shares.get(other, 0) for other in similar_colors(color)), FULL_COLOR_SHARE)
    share = shares.get(color, 0)
    return min((share + SIMILAR_COLOR * similar) / FULL_COLOR_SHARE, 1.0) * (
        1 - 0.3 * (max(shares.values()) - share)
    )


def looks_fits(
    entries: Sequence[SceneObject], description: Description, embed: Embed
) -> np.ndarray | None:
    """Ranks candidates by the whole phrase; the best gets 1. None if nothing tells them apart."""
    embeddings = [entry.embedding for entry in entries if entry.embedding is not None]
    if len(embeddings) == len(entries) and (phrase := embed(description.appearance)) is not None:
        cosines = np.stack(embeddings) @ phrase
        return np.exp(LOOKS_WEIGHT * LOGIT_SCALE * (cosines - cosines.max()))
    wanted = set(singular_phrase(" ".join([*description.modifiers, description.details])).split())
    hits = np.array(
        [len(wanted & set(singular_phrase(" ".join(names_of(e))).split())) for e in entries]
    )
    return UNMENTIONED ** (hits.max() - hits) if hits.any() else None
