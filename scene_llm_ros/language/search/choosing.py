"""From a ranking to a decision: these objects, or none, and why not."""

from dataclasses import dataclass, replace

import numpy as np

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.search.matching import LIKELY, WIDER
from scene_llm_ros.language.search.search import Ranking, Search
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.viewer import Viewer
from scene_llm_ros.language.text.wording import described, place_text, said
from scene_llm_ros.memory.objects import UNNAMED, SceneObject
from scene_llm_ros.vocabulary.words import load_words

# The least fit to a name at which a mapped object is offered, with a warning.
MIN_OFFERED_FIT = 0.25


@dataclass(frozen=True)
class Choice:
    target: Description
    ranking: Ranking
    rows: np.ndarray
    """Best first."""
    scores: np.ndarray
    entries: list[SceneObject]

    @property
    def undecided(self) -> bool:
        return len(self.entries) > 1 and not self.target.several


def choose(target: Description, search: Search, exact: bool) -> Choice:
    """If `exact`, all of which everything is true. Otherwise a doubtful fit is better than none."""
    ranking = search.find(target)
    if target.is_anything and not (exact or ranking.holds.any()):
        ranking = search.find(_of_any_landmark(target))
    if exact or (target.several and ranking.holds[: None if target.is_anything else 1].any()):
        chosen = ranking.holds
    elif _is_plausible(target, ranking, search):
        chosen = ranking.rivals
        _warn(target, ranking, search)
    else:
        chosen = np.zeros(len(ranking.rows), bool)
    chosen = chosen & np.array([search.layout.entries[row].id >= 0 for row in ranking.rows], bool)
    rows = ranking.rows[chosen]
    entries = [search.layout.entries[row] for row in rows]
    return Choice(target, ranking, rows, np.minimum(ranking.scores[chosen], 1), entries)


def nearest_first(choice: Choice, viewer: Viewer, layout: Layout) -> Choice:
    """Of several of one name that fit, someone who asks the way wants the nearest."""
    other_name = np.array([entry.label != choice.entries[0].label for entry in choice.entries])
    order = np.lexsort((viewer.apart_m(layout.boxes[choice.rows]), other_name))
    entries = [choice.entries[index] for index in order]
    return replace(choice, rows=choice.rows[order], scores=choice.scores[order], entries=entries)


def _of_any_landmark(target: Description) -> Description:
    """With nothing on the nearest table, "what is on the table ahead?" means another ahead."""
    constraints = (
        replace(c, landmarks=tuple(replace(m, several=not m.viewer) for m in c.landmarks))
        for c in target.constraints
    )
    return replace(target, constraints=tuple(constraints))


def _is_plausible(target: Description, ranking: Ranking, search: Search) -> bool:
    if not len(ranking.rows) or ranking.refuted:
        return False
    named = ranking.named.max()
    if target.is_anything:
        return bool(ranking.holds.any())  # "what is on the table?" takes no near miss
    mapped = bool(search.layout.entries[ranking.rows[0]].guesses)
    if named >= (MIN_OFFERED_FIT if mapped else WIDER) or target.need:
        return True
    # A thing of another name will do only where the asker says or, if unnamed, in that colour.
    unnamed = mapped and search.layout.entries[ranking.rows[0]].label == UNNAMED
    told = load_words("colors") if unnamed else {}
    placed = [c for c in target.constraints if (c.landmarks or c.name in told) and not c.rank]
    return bool(placed) and not ranking.missing and not set(placed) & set(ranking.doubts)


def _warn(target: Description, ranking: Ranking, search: Search) -> None:
    best = search.layout.entries[ranking.rows[0]]
    if ranking.named[0] < LIKELY:
        search.warnings.append(f"The best match is a doubtful one: it is labelled {best.label}.")
    place, row = target.place, ranking.rows[0]
    if place and not place.hint and not search.room_index.fit(place, search.asker)[0][row]:
        search.warnings.append(f"The best match does not seem to be {place_text(place)}.")
    if ranking.missing:
        search.warnings.append(f"I have seen no {described(ranking.missing)}, so I left that out.")
    if doubts := [said(c) for c in ranking.doubts if not c.rank]:
        search.warnings.append(f"The best match does not seem to be {' or '.join(doubts)}.")
