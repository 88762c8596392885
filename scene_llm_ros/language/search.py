"""Running a description against a snapshot."""

from dataclasses import dataclass

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.language import matching
from scene_llm_ros.language.query import SUPERLATIVES, Description, Relation
from scene_llm_ros.language.relations import RELATIONS, distance_m
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import load_vocabulary

LIKELY_NOUN = 0.4  # a fit that makes an object one of those named
POSSIBLE_NOUN = 0.12  # a fit that will do when no object is likely
HOLDS = 0.5  # a colour or relation that is taken as true
MAY_HOLD = 0.25  # one that will do when it is true of no object
RIVAL_SHARE = 0.75  # of the best score, to be as good an answer
LOOKS_LIKE = 0.2  # of the best candidate's fit to a phrase about its looks
WELL_SEEN = 6  # keyframes
MAX_LANDMARKS = 32


@dataclass(frozen=True)
class Match:
    entry: SceneObject
    score: float


class Search:
    """One question's search. It gathers what it had to assume in `warnings`."""

    def __init__(
        self, snapshot: Snapshot, viewpoint: tuple[float, ...] | None, embed: matching.Embed
    ) -> None:
        self._snapshot, self._viewpoint, self._embed = snapshot, viewpoint, embed
        self.warnings: list[str] = []
        self.unchecked: list[str] = []
        """Relations to walls, where none is mapped."""
        self.missing: Description | None = None
        """The first landmark that is not in the scene."""

    def find(self, description: Description, strict: bool = False) -> list[Match]:
        """What fits, best first. Unless `strict`, a doubtful fit is better than none."""
        matches = self._named(description, strict)
        for color in description.colors:
            fits = [matching.color_fit(match.entry, color) for match in matches]
            if None in fits:
                self.warnings.append("The colour of some objects is not known.")
            matches = _narrowed(matches, [MAY_HOLD if fit is None else fit for fit in fits], strict)
        superlatives = [r for r in description.relations if r.name in SUPERLATIVES]
        for relation in description.relations:
            if matches and relation not in superlatives:
                matches = self._related(matches, relation, strict)
        matches = self._by_looks(matches, description)
        for relation in superlatives:
            matches = matches and self._extreme(matches, relation)
        ranked = (Match(match.entry, match.score * _standing(match.entry)) for match in matches)
        return sorted(ranked, key=lambda match: (-match.score, match.entry.id))

    def _named(self, description: Description, strict: bool) -> list[Match]:
        if description.viewer:
            if self._viewpoint is None:
                return []
            x, y, z = self._viewpoint[:3]
            return [Match(SceneObject(-1, "viewer", Box((x, y, z), (0, 0, 0))), 1.0)]
        if description.object_id is not None:
            entry = self._snapshot.get(description.object_id)
            return [Match(entry, 1.0)] if entry else []
        if not description.noun:
            return [Match(entry, 1.0) for entry in self._snapshot.objects]
        matches = [
            Match(entry, matching.noun_fit(entry, description, self._embed))
            for entry in self._snapshot.entries.values()
        ]
        likely = [match for match in matches if match.score >= LIKELY_NOUN]
        # Where a colour or a relation must hold too, it can vouch for a doubtful name.
        vouched = (
            any(r.name not in SUPERLATIVES for r in description.relations) or description.colors
        )
        if strict or (likely and (description.several or not vouched)):
            return likely
        return [match for match in matches if match.score >= POSSIBLE_NOUN]

    def _by_looks(self, matches: list[Match], description: Description) -> list[Match]:
        words = " ".join([*description.modifiers, description.details]).strip()
        if not words or not matches:
            return matches
        fits = matching.looks_fits([match.entry for match in matches], description, self._embed)
        if fits is None:
            self.warnings.append(f"{words!r} could not be checked.")
            return matches
        self.warnings.append(f"{words!r} only compares the candidates with one another.")
        pairs = zip(matches, fits.tolist(), strict=True)
        return [Match(match.entry, match.score * fit) for match, fit in pairs if fit >= LOOKS_LIKE]

    def _landmarks(self, relation: Relation) -> list[Match]:
        if (
            relation.landmark.noun in load_vocabulary().things["floor"].synonyms
            and self._snapshot.objects
        ):
            return [Match(floor, 1.0) for floor in _floors(self._snapshot)]
        found = self.find(relation.landmark)
        if not found and self.missing is None:
            self.missing = relation.landmark
        return [Match(m.entry, m.score / found[0].score) for m in found[:MAX_LANDMARKS]]

    def _related(self, matches: list[Match], relation: Relation, strict: bool) -> list[Match]:
        if relation.landmark.noun == "wall" and not self.find(Description("wall")):
            self.unchecked.append(str(relation))
            return matches
        holds, landmarks = RELATIONS[relation.name], self._landmarks(relation)

        def fit(entry: SceneObject, landmark: Match) -> float:
            pair = (landmark.entry, entry) if relation.reverse else (entry, landmark.entry)
            return holds(*pair) * landmark.score**0.5 if entry is not landmark.entry else 0.0

        fits = [
            max((fit(match.entry, other) for other in landmarks), default=0) for match in matches
        ]
        return _narrowed(matches, fits, strict)

    def _extreme(self, matches: list[Match], relation: Relation) -> list[Match]:
        landmarks = [match.entry for match in rivals(self._landmarks(relation))]
        best = max(match.score for match in matches)
        distances = [
            (min(apart), match)
            for match in matches
            if match.score >= HOLDS * best
            and (
                apart := [
                    distance_m(match.entry, other)
                    for other in landmarks
                    if other is not match.entry
                ]
            )
        ]
        choose = min if relation.name == "closest" else max
        return [choose(distances, key=lambda pair: pair[0])[1]] if distances else []


def rivals(matches: list[Match]) -> list[Match]:
    """Those of `matches`, sorted best first, that are about as good as the first."""
    return [match for match in matches if match.score >= RIVAL_SHARE * matches[0].score]


def _standing(entry: SceneObject) -> float:
    """Of two that fit, the one seen more often is likelier to be whole and rightly named."""
    return 0.7 + 0.3 * min(entry.sightings / WELL_SEEN, 1.0) if entry.sightings else 1.0


def _floors(snapshot: Snapshot) -> list[SceneObject]:
    """Those that were mapped, or else a plane under the lowest object."""
    if floors := [entry for entry in snapshot.landmarks if entry.label.lower() == "floor"]:
        return floors
    height_m = min(float(entry.box.low[2]) for entry in snapshot.objects)
    return [SceneObject(-1, "floor", Box((0, 0, height_m), (1e4, 1e4, 0)), landmark=True)]


def _narrowed(matches: list[Match], fits: list[float], strict: bool) -> list[Match]:
    least = HOLDS if strict or max(fits, default=0) >= HOLDS else MAY_HOLD
    pairs = zip(matches, fits, strict=True)
    return [Match(match.entry, match.score * fit) for match, fit in pairs if fit >= least]
