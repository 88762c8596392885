"""An utterance that asks nothing itself. It chooses an object, or changes the last question."""

from scene_llm_ros.language.dialogue import ellipsis, pronouns
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.ellipsis import JOINTS
from scene_llm_ros.language.dialogue.moves import Move, Say
from scene_llm_ros.language.dialogue.phrases import named_phrases, noun_phrases
from scene_llm_ros.language.dialogue.references import References
from scene_llm_ros.language.dialogue.scene import tokens_of
from scene_llm_ros.language.dialogue.selection import Selector, read_selector
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.words import Word, at, joined

MOST_UNKNOWN = 2  # words, in a reply that has no "one" and does not name the thing


def fragment(words: list[Word], references: References) -> Move | None:
    chooser = references.chooser
    scene, context = chooser.scene, chooser.context
    last, roles = words_in(context.question, scene), [word.role for word in words]
    if roles[:3] == ["not", "pronoun", "comma"] and named_phrases(words):  # "not that, the sofa"
        words = words_in(f"no{joined(words[2:])}", scene)
    if not context.is_asking and (again := ellipsis.with_relation(last, words)):
        return references.question(words_in(again, scene), again)
    words = references.with_landmarks(_with_full_label(words, chooser))
    core, selector = ellipsis.core_of(words), read_selector(words, scene)
    if len(named_phrases(words)) > len(named_phrases(core)) > 0:
        return None  # "on the couch, the left pillow"
    roles = [word.role for word in core]
    if (roles == ["noun"] and not ellipsis.is_told(words)) or roles[-2:] in (
        ["noun", "one"],
        ["noun", "noun"],
    ):
        selector = chooser.understood(selector)
    is_cued = ellipsis.is_cued(words)
    if _chooses(words, selector, last, chooser):
        move = chooser.pick(selector, context.frame)
        # "The pink mug", if there is none, gets the reasoner's fuller answer.
        return None if isinstance(move, Say) and selector.noun and not selector.is_other else move
    is_pointing = [word.role for word in core] == ["pronoun"] and pronouns.outward(words)
    if is_pointing and is_cued and context.focus and all(word.role != "word" for word in words):
        return chooser.pick(Selector(ids=context.focus[:1]), context.frame)  # "and that one?"
    if not (is_cued or (at(core, 0).role in JOINTS and not ellipsis.is_told(words))):
        return None
    question = ellipsis.merged(_loosened(last, core, chooser), core, context.kind, scene)
    return references.question(words_in(question, scene), question) if question else None


def _with_full_label(words: list[Word], chooser: Chooser) -> list[Word]:
    """Of the chairs, "the office one" is the office chair, wherever it stands."""
    scene, context = chooser.scene, chooser.context
    labels = {scene.entry(key).label.casefold() for key in scene.known(context.candidates)}
    for index, word in enumerate(words):
        label = f"{at(words, index - 1).text} {context.kind}"
        if word.role == "one" and label in labels:
            named = Word("noun", label, label, f" {label}")
            return [*words[: index - 1], named, *words[index + 1 :]]
    return words


def _chooses(words: list[Word], selector: Selector, last: list[Word], chooser: Chooser) -> bool:
    """Whether it says which one, and not what else to ask about."""
    core, is_cued = ellipsis.core_of(words), ellipsis.is_cued(words)
    is_asking, roles = chooser.context.is_asking, [word.role for word in core]
    is_kind = bool(selector.noun) and chooser.has_kind(selector.noun)
    if (selector.noun and not is_kind) or "anything" in roles[:2]:
        return False
    if not selector.describes:
        return is_kind and is_asking  # "the armchair"
    heads = [own.head for own in noun_phrases(core)[:1]]
    stands_in = any(own.head.role in ("one", "") and not own.start for own in noun_phrases(core))
    is_named = stands_in or "one" in roles or any(chooser.has_kind(head.value) for head in heads)
    if not is_named and "room" in roles:
        return False  # "I need a bigger space"
    if not is_named and roles != ["noun"] and _is_sentence(words, core, selector):
        return False
    if is_asking:
        return True
    query = chooser.scene.read(chooser.context.question)
    is_tally = query is not None and query.is_exact
    if is_tally and selector.several and not selector.is_other:
        return False  # "how many red mugs?", "and blue ones?"
    if stands_in or selector.is_other or is_kind:
        return stands_in or selector.is_other or (is_cued and not is_tally)
    swaps = len(core) == 1 and any(word.role == core[0].role for word in last)
    is_bare = not {"noun", "id", "location", "viewer", "pronoun"} & set(roles)
    return is_bare and not (swaps or selector.looks or roles[0] in JOINTS)


def _is_sentence(words: list[Word], core: list[Word], selector: Selector) -> bool:
    """One that only happens to hold a word that could choose: "it is too dark to read"."""
    unknown = [word for word in core if word.role == "word"]
    if sum(word.role == "word" for word in words) > MOST_UNKNOWN:
        return True
    is_own = any(
        own.is_named for own in noun_phrases(core) if at(core, own.start - 1).role not in JOINTS
    )
    is_spoken = ellipsis.is_told(words) and any(word.role == "word" for word in core)
    return is_own or is_spoken or any(word.typed.strip() not in selector.looks for word in unknown)


def _loosened(last: list[Word], core: list[Word], chooser: Chooser) -> list[Word]:
    """ "And in the kitchen?" is about another mug than the one that was chosen."""
    kind, query = chooser.context.kind, chooser.scene.read(chooser.context.question)
    focus, frame = chooser.scene.known(chooser.context.focus), chooser.context.frame
    is_of_all = len(focus) > 1 and tokens_of(focus) in chooser.context.question
    if is_of_all and named_phrases(core) and query and query.intent != "distance":
        last = words_in(frame.about(tokens_of(focus[:1])), chooser.scene)  # one gap, for them all
    is_place = at(core, 0).role == "relation" or not noun_phrases(core)
    is_chosen = query is not None and any(t.object_id is not None for t in query.targets[:1])
    if not (is_place and kind and query and is_chosen) or query.is_exact:
        return last
    index = next(n for n, word in enumerate(last) if word.role == "id")
    return [*last[:index], *words_in(f"the {kind}", chooser.scene), *last[index + 1 :]]
