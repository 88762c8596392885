"""How well candidates meet a constraint that relates them to landmarks or to the viewer."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from scene_llm_ros.geometry.pairs import Boxes, Pairs, ramp, unit
from scene_llm_ros.language.query import (
    COMPARABLE,
    EXTREMES,
    PLACES,
    SAMENESS,
    SIDES,
    Constraint,
    of_several_landmarks,
)
from scene_llm_ros.language.spatial import relations
from scene_llm_ros.language.spatial.comparisons import advantage, chance_of_rank, sameness
from scene_llm_ros.language.spatial.fits import VAGUE_ERROR_RATE, Candidates, Fit, Landmarks
from scene_llm_ros.language.spatial.viewer import HOURS, beside, gazes

DISTANCE_STEP = 0.08  # in the log of a distance: the least difference that people notice
CLOSE_M = 1.0  # likelihood for a nearer thing falls by e over this
# The part of a relation's likelihood that is mere nearness, as people speak loosely.
NEARNESS_SHARE = 0.25
SIDE_REACH_M = 1.2  # "left of the sofa" is seldom said of what is far from the sofa
FAR_M = 2.0  # a gap at which a thing is plainly not near
DOUBT_M = 0.5  # how much farther a landmark counts as for each e-fold of doubt
EXTREME_DOUBT_M = 10.0  # and in a superlative, which a second landmark can turn right round
LOOSE_SHARE = 0.5  # the likelihood of a relation that holds only loosely
FRONT_DOUBT = 0.3  # the likelihood of facing for what seems not to, since fronts are guessed
IN_LINE_M = 1.2  # the offset to one side over which "across from" falls by e
END_SHARPNESS = 2.0
MAX_PAIRED = 24  # the likeliest landmarks of each kind, for a relation that takes two
PLAUSIBLE_WEIGHT = 0.32  # the weight of a landmark that the asker may really have meant


class RelationScorer(Candidates):
    def to_viewer(self, constraint: Constraint) -> Fit:
        name, viewer, boxes = constraint.name, self.viewer, self.layout.boxes[self.rows]
        assert viewer is not None
        apart = viewer.apart_m(boxes)
        if name in ("closest", "farthest"):
            return self._by_distance(constraint, apart)
        if name in (*SIDES, "clock", "visible", "reachable"):
            truth = viewer.senses(name, constraint.rank, boxes)
            hour = constraint.rank if name == "clock" else HOURS.get(name, 12)
            straight = np.exp(-((viewer.degrees_off(boxes, hour) / 60) ** 2))
            not_at_viewer = 0.3 + 0.7 * ramp(viewer.gap_m(boxes), 0.1, 0)
            return Fit(truth, (0.01 + truth * straight) * not_at_viewer / (0.5 + apart), truth == 0)
        truth = ramp(viewer.gap_m(boxes), 1.0, FAR_M)
        if name in ("above", "under"):
            truth *= ramp(boxes.bottom, 1.5, 1.0) if name == "above" else ramp(boxes.top, 0.6, 1.0)
        return Fit(truth, (truth + 0.1) * np.exp(-apart / CLOSE_M))

    def _by_distance(self, constraint: Constraint, apart_m: np.ndarray) -> Fit:
        steps = np.log(np.maximum(apart_m, 0) + 0.1) / DISTANCE_STEP
        return self.ranked(steps if constraint.name == "farthest" else -steps, constraint.rank)

    def to_landmarks(self, constraint: Constraint, sets: list[Landmarks]) -> Fit:
        name, marks = constraint.name, sets[0]
        if name in (*COMPARABLE, *SAMENESS, "higher", "lower"):
            return self._compared(name, marks)
        if name == "except":
            others = 1.0 * ~np.isin(self.rows, marks.best)
            return Fit(others, others)
        if name in EXTREMES and len(sets) == 2:
            return self._nearer(constraint, marks, sets[1])
        if name == "clock" and self.viewer:
            there = replace(self.viewer, position=self.layout.boxes.center[marks.rows[0]])
            others = self.rows != marks.rows[0]
            fit = replace(self, viewer=there).to_viewer(constraint)
            return Fit(fit.truth * others, fit.likelihood * others)
        pairs = Pairs(self.layout.boxes[self.rows], self.layout.boxes[marks.rows])
        itself = 1e3 * self.layout.are_same(self.rows, marks.rows)
        upright = self.layout.is_landmark[marks.rows]  # the middle of a wall means nothing
        apart = np.where(upright, pairs.gap_m, relations.apart_m(pairs)) + itself
        doubt_m = EXTREME_DOUBT_M if constraint.rank else DOUBT_M
        apart = (apart - doubt_m * np.log(marks.weights)).min(axis=1)
        if name in ("closest", "farthest"):
            return self._by_distance(
                constraint,
                np.where(apart > 500, np.nan_to_num(-1.0 if name == "farthest" else 1e3), apart),
            )
        if (meant := of_several_landmarks(name)) == name or (
            meant and constraint.landmarks[0].several
        ):
            return self._to_two(meant, marks, sets[-1])
        nearness = np.exp(-np.minimum(apart - apart.min(), 20) / CLOSE_M)
        gap_m = (pairs.gap_m + itself).min(axis=1)
        if name in PLACES:
            truth = ramp(gap_m, relations.NEAR_M, 3 * relations.NEAR_M)
            return Fit(truth, (truth + 0.02) * self._part(name, pairs, marks, truth))
        table = self._table(constraint, pairs, marks) * (itself == 0)
        truth = (table * marks.weights**0.75).max(axis=1)
        if name == "near":
            return Fit(truth, nearness, (gap_m > FAR_M) & (self.weights.sum() < 1.5))
        if name in SIDES:
            likelihood = (table * marks.weights * np.exp(-pairs.gap_m / SIDE_REACH_M)).max(axis=1)
            likelihood += NEARNESS_SHARE * nearness * np.exp(-gap_m.min() / SIDE_REACH_M)
            return Fit(truth, likelihood, (table.max(axis=1) == 0) & self._has_placed_viewer)
        if name in ("above", "under"):
            is_higher = (name == "above") != constraint.reverse
            loose = relations.roughly_above(pairs if is_higher else pairs.swapped)
            table = np.maximum(table, LOOSE_SHARE * (loose if is_higher else loose.T))
        likelihood = (table * marks.weights).max(axis=1)
        if name in ("facing", "facing_away", "opposite"):
            likelihood = (_in_line(pairs) * (table + FRONT_DOUBT) * marks.weights).max(axis=1)
            return Fit(truth, likelihood * (1 + nearness) / 2 + 0.05 * nearness)
        if name in ("on", "against") and self.layout.called("wall")[marks.rows].all():
            truth = np.maximum(truth, relations.is_hung(self.layout, self.rows))
        refuted = self._is_false(constraint, table, pairs.gap_m + itself, marks) & (truth < 0.5)
        if (number := constraint.landmarks[0].number) > 1:  # "the desk with two monitors"
            enough = (table * marks.weights >= 0.7).sum(axis=1) >= number
            likelihood *= 0.3 + 0.7 * enough
        elif constraint.landmarks[0].several and (name == "with" or constraint.reverse):
            counts = (table * marks.weights).sum(axis=1) + 0.5  # "the desk with the books"
            likelihood *= counts / counts.max()
        likelihood = (1 - NEARNESS_SHARE) * likelihood + NEARNESS_SHARE * nearness
        return (
            Fit(truth, likelihood, error_rate=VAGUE_ERROR_RATE)
            if name == "with"
            else Fit(truth, likelihood, refuted)
        )

    def _is_false(
        self, constraint: Constraint, table: np.ndarray, gaps_m: np.ndarray, marks: Landmarks
    ) -> np.ndarray:
        """Of things that touch, almost any relation may be said, but not "under" of one on top."""
        meant = marks.weights >= PLAUSIBLE_WEIGHT
        apart = gaps_m[:, meant].min(axis=1) > 0.05
        if constraint.name == "under" and not constraint.reverse:
            apart |= (
                relations.holds("on", self.layout, self.rows, marks.rows[meant]).max(axis=1) > 0.9
            )
        return apart & (table[:, meant].max(axis=1) < 0.1)

    def _compared(self, name: str, marks: Landmarks) -> Fit:
        """For "taller than the fridge"."""
        others = marks.best
        if name in SAMENESS:
            table = sameness(name, self.layout, self.rows, others)
        else:
            table = expit(4 * advantage(name, self.layout, self.rows, others) - 0.1)
        truth = (table * (self.rows[:, None] != others)).max(axis=1)
        return Fit(truth, truth, truth < 0.1)

    def _nearer(self, constraint: Constraint, first: Landmarks, second: Landmarks) -> Fit:
        """For "closer to the door than the sofa is", and "than to the window"."""
        boxes = self.layout.boxes

        def apart_m(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
            return relations.apart_m(Pairs(boxes[rows], boxes[others])).min(axis=1)

        own = apart_m(self.rows, first.best)
        rival = (
            apart_m(self.rows, second.best)
            if constraint.reverse
            else apart_m(second.best, first.best).max()
        )
        sign = 1 if constraint.name == "closest" else -1
        truth = expit(sign * (rival - own) / 0.05 - 0.1)
        return Fit(truth, (truth + 0.3) * self._by_distance(constraint, own).likelihood ** 0.5)

    @property
    def _has_placed_viewer(self) -> bool:
        return self.viewer is not None and self.viewer.placed

    def _table(self, constraint: Constraint, pairs: Pairs, marks: Landmarks) -> np.ndarray:
        name, first, second = constraint.name, self.rows, marks.rows
        if constraint.reverse:
            first, second, pairs = second, first, pairs.swapped
        if name in SIDES:
            table = beside(name, pairs, self._gaze(name, second))
        else:
            table = relations.holds(name, self.layout, first, second)
        return table.T if constraint.reverse else table

    def _gaze(self, name: str, rows: np.ndarray) -> np.ndarray:
        """How each landmark is looked at. A clear front stays the front, wherever the asker is."""
        viewer, natural = self.viewer, gazes(self.layout, rows)
        if viewer is None:
            return natural
        if viewer.stated:
            return np.tile(viewer.forward, (len(rows), 1))
        toward = unit(self.layout.boxes.center[rows, :2] - viewer.position[:2])
        fronted = (self.layout.wall_gaps_m[rows].min(axis=1) < 0.3) & (
            (toward * natural).sum(axis=1) > 0
        )
        keeps = fronted & (name in ("front", "behind")) & bool(len(self.layout.mapped_walls))
        return np.where(keeps[:, None], natural, toward)

    def _to_two(self, name: str, first: Landmarks, second: Landmarks) -> Fit:
        ends = [np.argsort(-marks.weights)[:MAX_PAIRED] for marks in (first, second)]
        one, two = first.rows[ends[0]], second.rows[ends[1]]
        level = [relations.RowPairs(self.layout, self.rows, rows) for rows in (one, two)]
        table = relations.MEASURES[name](*level)
        own = self.rows[:, None, None]
        table *= (one[:, None] != two) & (own != one[:, None]) & (own != two)
        table *= np.outer(first.weights[ends[0]], second.weights[ends[1]])
        detour = level[0].gap_m[:, :, None] + level[1].gap_m[:, None, :]
        likelihood = ((table + 0.01) / (1 + detour / 4)).max(axis=(1, 2))
        truth = table.max(axis=(1, 2))
        return Fit(truth, likelihood, (truth < 0.01) & (one[:, None] != two).any())

    def _part(self, name: str, pairs: Pairs, marks: Landmarks, near: np.ndarray) -> np.ndarray:
        """For "at the end of the table"."""
        nearest = (pairs.gap_m - np.log(marks.weights)).argmin(axis=1)
        each = np.arange(len(self.rows)), nearest
        if name == "end":
            return np.exp(END_SHARPNESS * _toward_end(pairs.offset[each], pairs.second[nearest]))
        outward, upward = pairs.level_distance_m[each], pairs.offset[each][:, 2]
        values = {"top": upward, "bottom": -upward, "middle": -outward}.get(name, outward)
        return chance_of_rank(values / 0.15, self.weights * near, 1) + (
            0.5 if name == "corner" else 0.05
        )


def _in_line(pairs: Pairs) -> np.ndarray:
    """How far the first stands clear of the second, and straight out from one of its sides."""
    along_m = np.abs(np.einsum("mwk,nmk->nmw", pairs.second.axes, pairs.offset[..., :2]))
    aside_m = np.maximum(along_m - pairs.second.half[:, :2] / 2, 0).min(axis=-1)
    return ramp(pairs.level_gap_m, 0.3, 0) * np.exp(-aside_m / IN_LINE_M)


def _toward_end(offsets: np.ndarray, boxes: Boxes) -> np.ndarray:
    """0 for an offset just past its box's short side, and less for one at the middle or beside."""
    half = boxes.half[:, :2]
    along = np.abs(np.einsum("nwk,nk->nw", boxes.axes, offsets[:, :2])) / half
    across, lengthwise = np.take_along_axis(along, np.argsort(half, axis=1), axis=1).T
    return np.minimum(lengthwise - 1.2, 0) - ramp(across, 1.3, 0.7)
