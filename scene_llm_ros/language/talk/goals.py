"""Reading the goal of a request for a plan, and finding what would reach it."""

from collections.abc import Iterator, Sequence

from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.talk import plans
from scene_llm_ros.language.talk.asking import Asking, things_in, without_ids
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import Notes
from scene_llm_ros.memory.objects import SceneObject

SAME_CHORE, LIKE_CHORE = 0.78, 0.53  # cosines between a goal and one of a chore's names
CUES = ("courtesy", "planning", "heading", "wondering", "wishing")


def plan_for(asking: Asking, facts: FactChecker, meanings: Meanings) -> Notes | None:
    """None unless a plan is asked for and can be made. In doubt, "how can I…?" is a need."""
    cued = asking.after("planning")
    is_asked = cued is not None or any(own.opens("heading") for own in asking.sentences)
    if not (is_asked or asking.has("wondering")) or asking.has("turning"):
        return None
    if cued and _is_to_tell(asking.reworded(cued)):
        return None
    parts = (asking.reworded(own.without(*CUES)) for own in (asking, *asking.sentences))
    if not (goals := [goal for goal in parts if goal.words]):
        return None
    is_loose = not is_asked and not any(goal.opens("arranging") for goal in goals)
    chore, cosine = _nearest_chore(goals, meanings)
    if is_loose and cosine < SAME_CHORE:
        return None
    given = [facts.search.snapshot.get(key) for key in asking.ids]
    if cosine < SAME_CHORE or given:
        for handled in _verb_plans(goals, facts):
            return handled
    notes = None
    if cosine >= LIKE_CHORE:
        notes = plans.of_chore(chore, [entry for entry in given if entry], facts)
    if notes and notes.subjects:
        return notes
    means = plans.of_need(without_ids(goals[0].text), facts, meanings)
    return means if means.subjects else notes


def _is_to_tell(goal: Asking) -> bool:
    """As after "how would you" and "walk me through"."""
    only_ids = all(token.role in ("id", "and", "article") for token in goal.tokens)
    return only_ids or goal.opens("describing") or goal.opens("summing")


def _nearest_chore(goals: Sequence[Asking], meanings: Meanings) -> tuple[plans.Chore, float]:
    """The whole goal gives context to its best sentence."""
    chores = plans.chores()
    whole, *parts = (meanings.likeness(without_ids(goal.text), list(chores)) for goal in goals)
    cosines = max([whole, *((whole + part) / 2 for part in parts)], key=max)
    return list(chores.values())[int(cosines.argmax())], float(cosines.max())


def _verb_plans(goals: Sequence[Asking], facts: FactChecker) -> Iterator[Notes]:
    """For each goal that opens with a listed verb, and goes on to name things that are here."""
    for goal in reversed(goals):
        named = _named(goal, facts)
        for verb in (" ".join(goal.words[:2]), goal.words[0]):
            if chore := plans.handling(verb, named):
                yield plans.of_handling(chore, named, facts)


def _named(goal: Asking, facts: FactChecker) -> list[SceneObject]:
    """The best object for each thing, as far as the first that is not here."""
    found = []
    for ranking in map(facts.search.find, things_in(goal.tokens)):
        if not len(ranking.rows) or ranking.named[0] < LIKELY:
            break
        found.append(facts.layout.entries[ranking.rows[0]])
    return [entry for entry in found if entry.id >= 0]
