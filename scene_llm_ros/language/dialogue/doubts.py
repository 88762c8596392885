"""Whether a question asks for one object where several fit, and which of its words do."""

from dataclasses import dataclass, field

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Frame
from scene_llm_ros.language.dialogue.ellipsis import frame_around
from scene_llm_ros.language.dialogue.phrases import Phrase, named_phrases
from scene_llm_ros.language.dialogue.scene import Scene, ids_of
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import Word, at, joined, listed


@dataclass(frozen=True)
class Doubt:
    ids: tuple[int, ...]
    frame: Frame = field(default_factory=Frame)
    kind: str = ""
    is_definite: bool = False
    """The asker has a particular one in mind."""


def doubt_before(question: str, scene: Scene) -> Doubt | None:
    """A reasoner would say yes to "is the mug red?" if any mug were, so it is not asked yet."""
    words, query = words_in(question, scene), scene.read(question)
    phrases = named_phrases(words)
    is_owned = len(phrases) == 2 and phrases[1].start == phrases[0].end + 1
    if is_owned and phrases[0].is_part and not scene.index.words.has(phrases[0].head.value):
        return _doubt_of(words, phrases[1], scene)  # "what does the label on the can say?"
    if query is None or query.past or len(phrases) != 1 or not query.targets:
        return None
    (phrase,), target = phrases, query.targets[0]
    is_subject = at(words, phrase.start - 1).text.rpartition(" ")[2] in listed("auxiliaries")
    is_seen = any(  # a look would be wasted
        word.role == "word" or word.text.startswith(("say", "made")) for word in words[phrase.end :]
    )
    is_asked_of = is_subject and (query.is_exact or target.is_anything or is_seen)
    return _doubt_of(words, phrase, scene) if is_asked_of else None


def _doubt_of(words: list[Word], phrase: Phrase, scene: Scene) -> Doubt | None:
    if not phrase.is_definite or phrase.head.role != "noun" or phrase.head.is_plural:
        return None
    after = at(words, phrase.end)
    if after.value == "with" or after.role == "that" or any(w.role == "location" for w in words):
        return None  # more is said of which it is
    named = scene.read(f"find{joined(words[phrase.start : phrase.end])}")
    found = scene.find(named.targets[0]) if named else None
    is_open = found is not None and found.status is Status.AMBIGUOUS
    return _doubt(words, phrase, ids_of(found), scene) if found and is_open else None


def doubt_after(question: str, answer: Answer, scene: Scene) -> Doubt | None:
    if answer.status is not Status.AMBIGUOUS or len(answer.objects) < 2:
        return None
    words, query = words_in(question, scene), scene.read(question)
    if query is None or not query.targets:
        return Doubt(ids_of(answer))
    for target in query.targets:
        if any(own.object_id is not None for own in target.any_of):
            return None  # a tie between objects that were named leaves no doubt which are meant
        found = scene.find(target) if len(query.targets) > 1 else answer
        if found.status is Status.AMBIGUOUS:
            fitting = (own for own in named_phrases(words) if target.noun.endswith(own.head.value))
            return _doubt(words, next(fitting, None), ids_of(found), scene)
    return None


def _doubt(words: list[Word], phrase: Phrase | None, ids: tuple[int, ...], scene: Scene) -> Doubt:
    if phrase is None:
        return Doubt(ids)
    frame = frame_around(words, phrase, scene) if phrase.determiner.role else Frame()
    return Doubt(ids, frame, phrase.head.value * (phrase.head.role == "noun"), phrase.is_definite)
