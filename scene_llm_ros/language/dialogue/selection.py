"""Choosing among a few objects by words such as "the second one" or "not the one on the desk"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scene_llm_ros.language.dialogue.scene import Scene, ids_of, one_of
from scene_llm_ros.language.dialogue.words import HEADS, MARKS, Word, at, joined, listed
from scene_llm_ros.language.query import (
    COMPARABLE,
    EXTREMES,
    SIDES,
    VIEWER,
    Constraint,
    Description,
    Place,
)

RANKED = (*COMPARABLE, *SIDES, *EXTREMES, "top", "bottom", "middle")
"""Among a few, "the big one" is the biggest."""
SEEN = ("open", "closed")
"""Qualities that a picture tells better than a box."""
TIED = 0.02  # of a score, within which two are as large, or as near, as each other


@dataclass(frozen=True)
class Selector:
    constraints: tuple[Constraint, ...] = ()
    place: Place | None = None
    positions: tuple[int, ...] = ()
    """In the list that was given, from 1, or from -1 at its end."""
    ids: tuple[int, ...] = ()
    noun: str = ""
    looks: str = ""
    """Words that only a picture can judge, as they follow "it is"."""
    is_other: bool = False
    is_negated: bool = False
    """All but the positions, or the IDs."""
    several: bool = False

    @property
    def describes(self) -> bool:
        said = self.constraints, self.place, self.positions, self.ids, self.looks, self.is_other
        return any(said)


def read_selector(words: Sequence[Word], scene: Scene) -> Selector:
    """What comes before the article is taken for small talk, unless the grammar knows it."""
    found, negated, looks = Selector(), False, list[str]()
    for index, word in enumerate(words):
        before = at(words, index - 1)
        if tail := _tail(words, index):
            found = _with_tail(found, tail, negated, scene)
            break
        if word.text in listed("quoting") and before.role in ("that", "which", "one", "noun"):
            quoted = joined(own for own in words[index + 1 :] if own.role != "stop")
            return replace(found, looks=f"says{quoted}" * bool(quoted))
        if word.role == "not":
            negated = True
        elif word.role in MARKS or word.text == "but":
            negated = False
        elif word.role in ("other", "wrong") or (
            word.role in ("pronoun", "pointing") and negated and not word.is_plural
        ):
            found = replace(found, is_other=True)
        elif word.role == "id":
            found = replace(found, ids=(*found.ids, int(word.value)), is_negated=negated)
        elif word.role == "ordinal" or (word.role == "number" and not _counts(words, index)):
            positions = (*found.positions, int(word.value))
            found = replace(found, positions=positions, is_negated=negated)
        elif word.role == "location":
            found = replace(found, place=Place(word.value, negated=negated))
        elif word.role == "noun" and before.role != "noun":  # "the desk lamp" is told by the desk
            found = replace(found, noun=word.value)
        elif word.role in ("empty", "quote") or word.value in SEEN or _is_look(words, index):
            looks += ["not"] * (negated and not looks) + [word.typed.strip()]
        elif word.value == "near" and at(words, index + 1).role == "viewer":  # "the one by me"
            found = _with(found, "closest", negated)
        elif name := _constraint_name(word):
            found = _with(found, name, negated)
        if word.role == "all" or word.text == "others" or (word.is_plural and word.role in HEADS):
            found = replace(found, several=found.several or before.value != "of")
        if word.role == "viewer" and before.value in (*EXTREMES, "to", "from"):
            found = measured_from(found, (VIEWER,))
        if word.role == "one" and negated and not found.describes and not looks:
            found = replace(found, is_other=True)  # "that is not the one"
    if found.positions and (ranked := [c for c in found.constraints if c.rank]):  # "second biggest"
        nth = replace(ranked[0], rank=max(found.positions[0], 1))
        constraints = tuple(nth if own is ranked[0] else own for own in found.constraints)
        found = replace(found, constraints=constraints, positions=())
    return replace(found, looks=" ".join([*looks, found.looks]).strip())


def measured_from(selector: Selector, marks: tuple[Description, ...]) -> Selector:
    """With a landmark for "the nearest" and "the farthest", where they have none."""
    constraints = (
        replace(own, landmarks=marks) if own.name in EXTREMES and not own.landmarks else own
        for own in selector.constraints
    )
    return replace(selector, constraints=tuple(constraints))


def _counts(words: Sequence[Word], index: int) -> bool:
    """As in "the two red ones" and "of the three"."""
    is_plural = any(word.is_plural for word in words[index + 1 :])
    return is_plural or at(words, index - 1).role in ("article", "all")


def _is_look(words: Sequence[Word], index: int) -> bool:
    """An unknown word counts before the head ("the striped one") or after "is"."""
    if words[index].role != "word":
        return False
    end = index
    while at(words, end).role in ("word", "color", "quality"):
        end += 1
    if at(words, end).role in ("one", "noun"):
        return any(word.role in ("article", "pointing", "intent") for word in words[:index])
    said = [word for word in words[:index] if word.role not in ("not", "filler", "word", "all")]
    is_predicate = at(said, len(said) - 1).role == "copula" or not said
    subjects = ("one", "noun", "that", "pronoun", "which", "either", "intent")
    return (
        is_predicate
        and any(w.role in subjects for w in said)
        and at(words, end).role in ("", *MARKS)
    )


def _constraint_name(word: Word) -> str:
    if word.role in ("color", "quality", "most", "place"):
        return word.value
    if word.role == "relation" and word.text in ("near", "nearby"):
        return "closest"
    return word.value if word.role == "relation" and word.value in EXTREMES else ""


def _with(found: Selector, name: str, negated: bool) -> Selector:
    constraint = Constraint(name, (), int(name in RANKED), negated)
    return replace(found, constraints=tuple(dict.fromkeys((*found.constraints, constraint))))


def _tail(words: Sequence[Word], index: int) -> Sequence[Word]:
    """From here on, if that relates the thing to another: "on the desk", "left of the sink"."""
    word, rest = words[index], list(words[index:])
    rest = rest[: next((n for n, own in enumerate(rest) if own.role in MARKS), None)]
    if word.value in EXTREMES and at(rest, 1).role in HEADS and at(rest, 2).role == "link":
        return [replace(word, role="relation"), *rest[2:]]  # "the closest one to the door"
    if word.value == "from" and at(words, index - 1).role == "one":  # "the one from the desk"
        word = rest[0] = Word("relation", "near", "at", " at")
    later = [own.role for own in rest[1:]]
    is_joined = word.role in ("place", "most") and "one" not in later[:1] and later[:1] != ["noun"]
    if word.value in COMPARABLE and at(rest, 1).value != "than":
        return ()
    if word.role not in ("relation", "without") and not is_joined:
        return ()
    is_partitive = word.value not in (*SIDES, "top") and "of" in at(rest, 1).text.split()
    if later[:1] == ["one"] or (is_partitive and word.role != "relation"):  # "the lower of the"
        return ()
    if word.text in ("upstairs", "downstairs") or word.value == "with" or word.role == "without":
        return rest
    return rest if {"noun", "id"} & set(later) or later[:2] == ["article", "word"] else ()


def _with_tail(found: Selector, tail: Sequence[Word], negated: bool, scene: Scene) -> Selector:
    """The parser reads it, so that a relation means here what it means anywhere."""
    said = "not " * negated + joined(tail).strip()
    query = scene.read(f"find the mug that is {said}")
    target = query.targets[0] if query and query.targets else Description()
    marks = [mark for own in target.constraints for mark in own.landmarks if mark.noun]
    is_had = tail[0].value == "with" or tail[0].role == "without"
    is_mapped = bool(marks) and all(scene.index.words.has(mark.noun) for mark in marks)
    if (is_had and not is_mapped) or not (target.constraints or target.place):
        return replace(found, looks=said)  # "with the logo"
    constraints = (*found.constraints, *(replace(c, hint=False) for c in target.constraints))
    return replace(found, constraints=constraints, place=target.place or found.place)


def select(selector: Selector, offered: Sequence[int], scene: Scene) -> tuple[int, ...]:
    """Those of which it is true, in their order. Looks and "other" are left to the caller."""
    ids, selector = scene.present(offered), measured_from(selector, (VIEWER,))
    if selector.positions or selector.ids:
        places = (n - (n > 0) for n in selector.positions if 0 < abs(n) <= len(offered))
        by_id = (n for n in selector.positions if n > len(offered) and n in offered)  # "box 11"
        named = (*(offered[place] for place in places), *by_id, *selector.ids)
        if not selector.is_negated:
            return named
        ids = tuple(key for key in ids if key not in scene.known(named))
    if selector.noun and (called := [key for key in ids if scene.is_a(key, selector.noun)]):
        ids = tuple(called)
    if not ids or not (selector.constraints or selector.place):
        return ids
    description = replace(one_of(ids), constraints=selector.constraints, place=selector.place)
    fitting = set(scene.all_that_are(description))
    if len(fitting) == 1 and any(own.rank for own in selector.constraints):
        scores = scene.scores(description)
        best = scores.get(min(fitting), 0.0)
        fitting |= {key for key, score in scores.items() if abs(score - best) < TIED * best}
    return tuple(key for key in ids if key in fitting)


def nearest_of(ids: Sequence[int], selector: Selector, scene: Scene) -> tuple[int, ...]:
    """Of several that are near a thing, "the one next to it" is that which is plainly nearest."""
    near = [own for own in selector.constraints if own.name == "near" and not own.negated]
    if len(ids) < 2 or selector.several or not near:
        return tuple(ids)
    closest = (replace(near[0], name="closest", rank=1),)
    return ids_of(scene.find(replace(one_of(ids), constraints=closest))) or tuple(ids)
