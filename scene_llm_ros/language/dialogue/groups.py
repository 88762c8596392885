"""Questions about several objects at once: "which of them is red?", "are they all empty?"."""

from dataclasses import replace
from itertools import pairwise

from scene_llm_ros.language.dialogue import pronouns
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.context import Frame
from scene_llm_ros.language.dialogue.fragments import fragment
from scene_llm_ros.language.dialogue.moves import Ask, Move, Pick, Tally
from scene_llm_ros.language.dialogue.phrases import asks, opens_question
from scene_llm_ros.language.dialogue.references import References
from scene_llm_ros.language.dialogue.selection import read_selector
from scene_llm_ros.language.dialogue.words import MARKS, Word, at, has_listed
from scene_llm_ros.vocabulary.words import plural

SOME = ("any", "some", "one", "either")
OWN_SUBJECTS = ("noun", "anything", "room", "location", "viewer", "wish", "id")


def of_the_group(words: list[Word], references: References) -> Move | None:
    chooser = references.chooser
    said = [word for word in words if word.role not in (*MARKS, "filler", "again", "and")]
    group = [
        index
        for index, word in enumerate(said)
        if word.role in ("pronoun", "pointing") and word.is_plural
        if not pronouns.has_antecedent(words, words.index(word))
    ]
    start = next((n for n, word in enumerate(said) if asks([word]) or opens_question(said, n)), 0)
    start += at(said, start + 1).value == "count"  # "what is the number of"
    tally = _tally(said, start, group)
    if tally == "count" and _counts_again(words, said[start + 1 :], references):
        return fragment([word for word in words if word is not said[start]], references)
    is_compared = any(
        word.role == "or" or word.text.startswith(("same", "the same")) for word in said
    )
    if not tally or is_compared or not (group or _lacks_subject(said[start + 1 :])):
        return None
    gone = {*group, *(n - 1 for n in group if at(said, n - 1).role in ("link", "all"))}
    rest = [w for n, w in enumerate(said) if n not in gone and w.role not in ("all", "either")]
    selector = read_selector(references.with_landmarks(rest), chooser.scene)
    if tally == "count" and not group:
        last = chooser.scene.read(chooser.context.question)
        if selector.place and last and last.is_exact:  # "and how many in the hall?"
            return fragment([word for word in words if word is not said[start]], references)
        if not selector.describes:
            return _count(words, chooser)
    if not any(w.role == "noun" and (w.is_plural or b.role != "copula") for b, w in pairwise(said)):
        selector = replace(selector, noun="")  # "which of them is glass?" is no matter of names
    if not (selector.describes or (group and selector.noun)):
        return None
    several = tally != "which" or any(word.text == "are" for word in said)
    return chooser.among(replace(selector, several=several), tally)


def _count(words: list[Word], chooser: Chooser) -> Move | None:
    """A bare "how many?" counts what was listed. After a single object, it counts its kind."""
    context, last = chooser.context, chooser.scene.read(chooser.context.question)
    is_list = last is not None and (last.is_exact or any(t.is_anything for t in last.targets))
    is_listed = bool(context.focus) and (is_list or len(context.focus) > 1)
    if is_listed and not context.is_asking and not has_listed(words, "in_all"):
        return Pick(chooser.scene.present(context.focus), context.focus, Frame(), tally="count")
    return Ask(f"how many {plural(context.kind)} are there?") if context.kind else None


def _counts_again(words: list[Word], rest: list[Word], references: References) -> bool:
    """After "how many mugs are on the desk?", "and how many pens?" is still about the desk."""
    chooser = references.chooser
    if words[0].role not in ("and", "again") or [word.role for word in rest] != ["noun"]:
        return False
    last = chooser.scene.read(chooser.context.question)
    return last is not None and last.intent == "count" and not has_listed(words, "in_all")


def _tally(said: list[Word], start: int, group: list[int]) -> Tally:
    opener = at(said, start)
    if opener.value == "count":
        return "count"
    if opener.role == "copula" and group and group[0] <= start + 3:
        return "any" if at(said, start + 1).text in SOME else "all"
    is_part = any(at(said, index - 1).role == "link" for index in group)
    is_what = opener.role == "which" or opener.value == "what"
    return "which" if opener.text == "which" or (is_part and is_what) else ""


def _lacks_subject(rest: list[Word]) -> bool:
    """As "is the biggest" does, after "which", and "chair is the biggest" does not."""
    end = next((n for n, word in enumerate(rest) if word.role in ("relation", "link")), len(rest))
    is_named = any(word.role in OWN_SUBJECTS for word in rest[:end])
    return not is_named and (at(rest, 0).role != "word" or at(rest, 1).role == "one")
