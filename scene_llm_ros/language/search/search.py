"""Running a description against a scene. Every fit is soft, and they are combined at the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from scene_llm_ros.language.query import (
    EMPTY,
    IDENTITY,
    PLACES,
    QUALITIES,
    SIDES,
    Constraint,
    Description,
    Place,
    Standpoint,
)
from scene_llm_ros.language.search import matching
from scene_llm_ros.language.search.constraints import constraint_fit
from scene_llm_ros.language.search.matching import LIKELY, Embed, Names
from scene_llm_ros.language.search.priors import as_neighbour, best_of_duplicates, prior
from scene_llm_ros.language.spatial.fits import (
    UNKNOWN,
    Fit,
    Landmarks,
    factor_of,
    truth_of,
)
from scene_llm_ros.language.spatial.room_index import RoomIndex
from scene_llm_ros.language.spatial.scoring import RelationScorer
from scene_llm_ros.language.spatial.viewer import Viewer, facing, standing_at
from scene_llm_ros.language.text.wording import described, said
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.words import singular_phrase

POSSIBLE = 0.12  # a fit to a noun that will do when no object is likely
HOLDS = 0.5
LOOKS_LIKE = 0.2  # of the best candidate's fit to a phrase about its looks
RIVAL_SHARE = 0.8  # of the best score, to be as good an answer
# In a longer description, a constraint that is false is likelier a mistake.
MAX_CONSTRAINTS_TO_REFUTE = 2
VAGUE = ("near", "against", *PLACES)  # "not at the desk" may be a matter of degree
ONE_OF_SEVERAL = 0.6  # the least weight of a landmark that fits a plural
NEAR_MISS = 0.1  # the weight of an object of which something is false, if no noun was given
SMALL_LANDMARK = 0.5  # of the target's usual size. A map often lacks such things


@dataclass(frozen=True)
class Ranking:
    """Candidates, best first."""

    rows: np.ndarray
    scores: np.ndarray
    named: np.ndarray
    """The fit to the noun or the need alone."""
    holds: np.ndarray
    """All that was said of it is true."""
    refuted: bool = False
    """The description is plainly false of every candidate."""
    missing: Description | None = None
    """A landmark that is not in the scene."""
    doubts: tuple[Constraint, ...] = ()
    """What is false of the best candidate."""
    unchecked: tuple[str, ...] = ()
    """What could not be judged."""
    unknown: tuple[str, ...] = ()
    """What kept a candidate out only because the map does not tell."""
    looks_unchecked: bool = False
    """Its looks only ranked the candidates, so the best need not have them."""

    @property
    def rivals(self) -> np.ndarray:
        return self.scores >= RIVAL_SHARE * self.scores[:1].max(initial=0)


class Search:
    """One question's search."""

    def __init__(
        self, snapshot: Snapshot, room_index: RoomIndex, names: Names, embed: Embed
    ) -> None:
        self.snapshot, self._names, self._embed = snapshot, names, embed
        self.room_index, self.layout = room_index, room_index.layout
        self.viewer: Viewer | None = None
        self.lacked_viewer = False
        self.warnings: list[str] = []
        self._done: dict[Description, Ranking] = {}

    @property
    def asker(self) -> np.ndarray | None:
        """The asker's position, if it is known."""
        return self.viewer.position if self.viewer and self.viewer.placed else None

    def stand(self, pose: tuple[float, ...] | None, standpoint: Standpoint) -> bool:
        """Move the viewer by a pose, and then by words. False if they name nothing that is here."""
        if self.snapshot.is_video:
            return True
        if pose is not None:
            self.viewer = Viewer.at(pose)
        before = self.viewer
        at, faced = (self.landmarks(thing) for thing in (standpoint.at, standpoint.facing))
        position = self.layout.boxes.center[at.rows[0]] if at else None
        if at and standpoint.facing in (None, standpoint.at):
            self.viewer = standing_at(self.layout, at.rows[0], faces_it=faced is not None)
        elif faced:
            self.viewer = facing(self.layout, faced.rows, faced.weights**4, position)
            if before and before.placed and not at:
                self.viewer = replace(self.viewer, position=before.position, placed=True)
        elif at:
            self.viewer = standing_at(self.layout, at.rows[0], faces_it=False)
        if standpoint.turned and self.viewer:
            self.viewer = replace(self.viewer, forward=-self.viewer.forward)
        self._done.clear()
        return bool(at or faced or not (standpoint.at or standpoint.facing))

    def by_looks(self, entry: SceneObject, words: list[str]) -> list[float] | None:
        """How well each word suits the object's picture. None if it has none."""
        if entry.embedding is None:
            return None
        phrases = [self._embed(f"{word} {entry.label}") for word in words]
        return [float(entry.embedding @ phrase) for phrase in phrases if phrase is not None] or None

    def landmarks(self, description: Description | None) -> Landmarks | None:
        ranking = self.find(description) if description else None
        if ranking is None or not len(ranking.rows):
            return None
        weights = ranking.scores / ranking.scores[0]
        if description and description.several:  # all that fit are meant, not only the best
            weights = np.maximum(weights, ONE_OF_SEVERAL * ranking.holds)
        if description and description.noun:
            weights = weights * self._names.as_landmarks(description.noun, ranking.rows)
        return Landmarks(ranking.rows[weights > 0.02], weights[weights > 0.02])

    def find(self, description: Description) -> Ranking:
        if description not in self._done:
            ranking = self._rank(self._reattached(description))
            if len(ranking.rows) and not ranking.holds.any():
                other = self._reattached(description, always=True)
                ranking = self._rank(other) if self._holds_instead(other, description) else ranking
            self._done[description] = self._among_its_kind(description, ranking)
        return self._done[description]

    def _among_its_kind(self, description: Description, ranking: Ranking) -> Ranking:
        """For "is <OBJ013> the tallest?". By itself it would be, and the shortest too."""
        is_ranked = any(constraint.rank for constraint in description.constraints)
        if description.object_id is None or not is_ranked or not len(ranking.rows):
            return ranking
        noun = singular_phrase(self.layout.entries[ranking.rows[0]].label)
        kind = self.find(replace(description, object_id=None, noun=noun))
        return replace(ranking, holds=ranking.holds & np.isin(ranking.rows, kind.rows[kind.holds]))

    def _holds_instead(self, other: Description, description: Description) -> bool:
        """In "the lamp on the desk closest to the door", that desk may have no lamp."""
        return other != description and bool(self._rank(other).holds.any())

    def _reattached(self, description: Description, always: bool = False) -> Description:
        """In "the mug on the desk left of the laptop", if no desk is, the mug is meant to be."""
        constraints = []
        for constraint in description.constraints:
            mark = constraint.landmarks[0] if len(constraint.landmarks) == 1 else Description()
            is_name = constraint.name == IDENTITY  # "is it the chair closest to the door?"
            last = None if is_name else next(iter(mark.constraints[-1:]), None)
            bare = replace(mark, constraints=mark.constraints[:-1])
            misplaced = (
                last
                and last.landmarks
                and not last.reverse
                and (always or last in self.find(mark).doubts)
            )
            # Nobody says "the table that is not red" of the only table.
            if last and (misplaced or (last.negated and self.find(bare).holds.sum() == 1)):
                constraints += [replace(constraint, landmarks=(bare,)), replace(last, hint=True)]
            else:
                constraints.append(constraint)
        return replace(description, constraints=tuple(constraints))

    def _named(self, description: Description) -> np.ndarray:
        fits = np.zeros(len(self.layout.entries))
        if description.object_id is not None:
            entry = self.snapshot.get(description.object_id)
            if entry and entry.id in self.layout.row_of:
                fits[self.layout.row_of[entry.id]] = 1
        elif description.any_of:
            for ranking in map(self.find, description.any_of):
                doubtful = ranking.rivals & (not ranking.refuted and not ranking.holds.any())
                own = np.where(ranking.holds, 1.0, matching.WIDER * doubtful)
                fits[ranking.rows] = np.maximum(fits[ranking.rows], own)
        elif description.noun not in self.layout.vocabulary.nouns and (
            rooms := self.room_index.called(description.noun)
        ):  # as a landmark, a room is the things in it
            fits[np.concatenate([self.room_index.rows_in(room) for room in rooms])] = 1
        elif len(fits) and not description.viewer:
            fits = self._names.fits(description, self._embed)
            holds_up = any(c.name == "on" and c.reverse for c in description.constraints)
            if description.is_anything and holds_up:  # "what is the bag on?"
                fits = np.maximum(fits, self.layout.called("floor"))
        return fits

    def _rank(self, description: Description) -> Ranking:
        named = self._named(description)
        rows = np.flatnonzero(named >= POSSIBLE)
        named = named[rows]
        if not len(rows):
            return Ranking(rows, named, named, named > 0)
        scores = named * prior(description, self.layout, rows)
        kept = best_of_duplicates(self.layout, rows, scores)
        rows, named, scores, holds = rows[kept], named[kept], scores[kept], named[kept] >= LIKELY
        entries = [self.layout.entries[row] for row in rows]
        if place := description.place:
            there, likelihood = self.room_index.fit(place, self.asker)
            scores, holds = scores * likelihood[rows], holds & (there[rows] | place.hint)
            self.lacked_viewer |= place.here and self.asker is None
        for beside in self._as_neighbours(description, rows) if description.is_anything else ():
            scores, holds = scores * beside.likelihood, holds & (beside.truth >= HOLDS)
        unchecked, unknown, missing, fits = [], [], None, {}
        if description.looks:
            looks = matching.looks_fits(entries, description, self._embed)
            if looks is not None:
                scores, holds = (
                    scores * (looks + 0.01),
                    holds & (looks >= LOOKS_LIKE * looks[holds].max(initial=0)),
                )
            elif entries[0].embedding is None:
                self.warnings.append(f"Nothing tells whether it is a {description.looks}.")
        refuted = np.zeros(len(rows), bool)
        for constraint in sorted(description.constraints, key=_evaluation_order):
            weights = scores / scores.max()
            fit = constraint_fit(
                self, constraint, RelationScorer(self.layout, self.viewer, rows, weights)
            )
            if constraint.name == "with" and not constraint.negated:
                pattern = self._as_pattern(fit, constraint, description, entries)
                named_so = matching.is_in_names(
                    entries, description, _pattern(constraint, description)
                )
                unchecked += [said(constraint)] * (pattern is not fit and not named_so)
                fit = pattern
                if not all(map(self._is_kept_apart, constraint.landmarks)):
                    unknown.append(said(constraint))
            if constraint == EMPTY and self.layout.called("container")[rows[holds]].any():
                unchecked.append("empty")  # what it holds is seldom an object of its own
            if isinstance(fit, Fit):
                fits[constraint] = truth = truth_of(fit, constraint, holds, description.number)
                unknown += [said(constraint)] * bool((holds & (fit.truth == UNKNOWN)).any())
                scores, holds = (
                    scores * factor_of(fit, constraint, weights),
                    holds & (truth >= HOLDS),
                )
                # With no sizes, nothing is plainly not on or in another thing.
                sure = not constraint.hint and (self.layout.has_sizes or not constraint.landmarks)
                sure &= not (constraint.negated and constraint.name in VAGUE)
                refuted |= sure & (truth < 0.1 if constraint.negated else fit.refuted)
            elif fit is None:
                unchecked.append(said(constraint))
            elif not constraint.negated:
                missing, holds = missing or fit, holds & False
                is_only_clue = len(description.constraints) == 1 and not constraint.hint
                if is_only_clue and constraint.name != "with":
                    refuted |= self._would_be_mapped(fit, description)
        if description.is_anything and holds.any():
            scores = scores * np.where(holds, 1, NEAR_MISS)
        order = np.lexsort((rows, -scores))
        return Ranking(
            rows[order],
            scores[order],
            named[order],
            holds[order],
            bool(refuted[named >= named[order[0]] / 2].all())
            and len(description.constraints) + self._conditions(description.place)
            <= MAX_CONSTRAINTS_TO_REFUTE,
            missing,
            tuple(constraint for constraint, truth in fits.items() if truth[order[0]] < 0.2),
            tuple(unchecked),
            tuple(unknown),
            bool(description.looks)
            and not matching.is_in_names(entries, description, description.looks),
        )

    def _as_neighbours(self, description: Description, rows: np.ndarray) -> Iterator[Fit]:
        """For "what is next to the mug?", where no noun narrows the candidates."""
        for constraint in description.constraints:
            is_beside = constraint.name in ("near", *SIDES) and not constraint.negated
            marks = self.landmarks(next(iter(constraint.landmarks), None)) if is_beside else None
            if marks and self.layout.has_sizes and not self.layout.is_landmark[marks.best].any():
                yield as_neighbour(self.layout, rows, marks.best, constraint.name)

    def _conditions(self, place: Place | None) -> int:
        """How many constraints a place counts as. In a scene of one room it counts as none."""
        if place is None or place.hint or len(self.room_index.rooms) < 2:
            return 0
        return bool(place.room) + bool(place.storey) + len(place.contents)

    def _would_be_mapped(self, absent: Description, target: Description) -> bool:
        """Whether its absence shows that the target is not here. An unlisted word may just be
        another name for something that is, and a pen on a desk is easily missed."""
        vocabulary = self.layout.vocabulary
        own_m, target_m = (vocabulary.usual_size_m(thing.noun) for thing in (absent, target))
        is_small = bool(own_m and target_m and own_m < SMALL_LANDMARK * target_m)
        return absent.object_id is not None or (absent.noun in vocabulary.nouns and not is_small)

    def _is_kept_apart(self, thing: Description) -> bool:
        """Whether a map would hold it as an object, and not as a part of one."""
        return not any(own.part_of for own in self.layout.vocabulary.things_called(thing.noun))

    def _as_pattern(
        self,
        fit: Fit | Description | None,
        constraint: Constraint,
        description: Description,
        entries: list[SceneObject],
    ) -> Fit | Description | None:
        """If no flowers stand by any mug, "the mug with flowers" has them painted on."""
        if isinstance(fit, Fit) and fit.truth.max() >= HOLDS:
            return fit
        phrase = _pattern(constraint, description)
        looks = matching.looks_fits(entries, replace(description, looks=phrase), self._embed)
        return fit if looks is None else Fit(1.0 * (looks >= LOOKS_LIKE), looks)

    def fit_of(self, constraint: Constraint, rows: np.ndarray) -> Fit | None:
        fit = constraint_fit(
            self, constraint, RelationScorer(self.layout, self.viewer, rows, np.ones(len(rows)))
        )
        return fit if isinstance(fit, Fit) else None


def _pattern(constraint: Constraint, description: Description) -> str:
    marks = " ".join(described(mark, mark.several) for mark in constraint.landmarks)
    return f"{description.noun or 'object'} with {marks}"


def _evaluation_order(constraint: Constraint) -> int:
    """Filters come before comparisons, since those depend on who is still a candidate."""
    compares = not constraint.landmarks and constraint.name in (*QUALITIES, *PLACES, *SIDES)
    return 2 if constraint.rank and constraint.name != "clock" else int(compares)
