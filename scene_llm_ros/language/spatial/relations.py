"""How far each of some objects stands in a relation to each of others, from 0 to 1. z is up.

A new relation is one function here, under `@relation`, and one line in vocabulary/grammar.yaml.
One that takes two landmarks says so in vocabulary/relations.yaml.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from scene_llm_ros.geometry.pairs import Boxes, Pairs, ramp, unit
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.memory.objects import SceneObject

CONTACT_M = 0.08  # what noise, and an underside that was never seen, put between touching things
NEAR_M = 0.4  # a gap up to this is plainly near; three times this is not near at all
WALL_REACH_M = 0.2
GAP_SHARE = 0.75  # of a distance for ranking; the rest is between centres
MAX_SURFACE_CHECKS = 64  # each reads an object's voxels


def apart_m(pairs: Pairs) -> np.ndarray:
    """For ranking. Gaps alone tie things that touch, and centres alone mislead for long ones."""
    return GAP_SHARE * pairs.gap_m + (1 - GAP_SHARE) * pairs.distance_m


class RowPairs(Pairs):
    """Each of some rows of a layout, with each of some others."""

    def __init__(self, layout: Layout, rows: np.ndarray, others: np.ndarray) -> None:
        super().__init__(layout.boxes[rows], layout.boxes[others])
        self.layout, self.rows, self.others = layout, rows, others

    @cached_property
    def swapped(self) -> "RowPairs":
        return RowPairs(self.layout, self.others, self.rows)


Measure = Callable[..., np.ndarray]
"""It takes one `RowPairs` for each landmark, and gives an axis for the rows and for each."""
MEASURES: dict[str, Measure] = {}


def relation(measure: Measure) -> Measure:
    """Its name, less the underscore, is a key under `relation` in vocabulary/grammar.yaml."""
    MEASURES[measure.__name__.lstrip("_")] = measure
    return measure


def holds(name: str, layout: Layout, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For one of MEASURES, (rows, others)."""
    return MEASURES[name](RowPairs(layout, rows, others)) * (rows[:, None] != others)


@relation
def _under(pairs: RowPairs) -> np.ndarray:
    return np.maximum(_above(pairs.swapped).T, _beneath_top(pairs) * (1 - _resting(pairs)))


@relation
def _with(pairs: RowPairs) -> np.ndarray:
    return np.maximum(np.maximum(_on(pairs.swapped), _in(pairs.swapped)).T, 0.6 * _near(pairs))


@relation
def _near(pairs: RowPairs) -> np.ndarray:
    return ramp(pairs.gap_m, NEAR_M, 3 * NEAR_M)


@relation
def _against(pairs: RowPairs) -> np.ndarray:
    return ramp(pairs.gap_m, WALL_REACH_M, 3 * WALL_REACH_M)


def _over(pairs: Pairs) -> np.ndarray:
    """The first lies within the second, seen from above, and is not much the larger."""
    fitting = pairs.first.radius[:, None] <= 1.5 * pairs.second.radius + CONTACT_M
    return ramp(pairs.share(CONTACT_M), 0.6, 0.2) * ramp(pairs.outside_m, 0, CONTACT_M) * fitting


def _resting(pairs: Pairs) -> np.ndarray:
    touching = ramp(np.abs(pairs.rise_m), CONTACT_M, 2.5 * CONTACT_M)
    return _over(pairs) * touching * (pairs.offset[..., 2] > 0)


@relation
def _on(pairs: RowPairs) -> np.ndarray:
    layout, rows, others = pairs.layout, pairs.rows, pairs.others
    first, second = pairs.first, pairs.second
    # A seat or a shelf holds things below its own top, but not those that stand on its floor.
    raised = ramp(first.bottom[:, None] - second.bottom, 3 * CONTACT_M, CONTACT_M)
    smaller = first.radius[:, None] < 0.75 * second.radius
    on_inner_surface = 0.9 * _over(pairs) * raised * smaller * (pairs.rise_m < 0)
    for row, other in np.argwhere(on_inner_surface > 0)[:MAX_SURFACE_CHECKS]:
        on_inner_surface[row, other] *= _has_surface(
            layout.entries[others[other]], layout.entries[rows[row]]
        )
    fits = np.maximum(_resting(pairs), on_inner_surface)
    on_floor = ramp(first.bottom[:, None] - second.center[:, 2], 2 * CONTACT_M, 4 * CONTACT_M)
    on_floor *= pairs.offset[..., 2] > -2 * CONTACT_M
    fits = np.where(layout.called("floor")[others], on_floor, fits)
    hung = ramp(pairs.gap_m, WALL_REACH_M, 2 * WALL_REACH_M)
    upright = second.half[:, :2].min(axis=1) < 0.2 * second.half[:, 2]  # a door, a board
    on_upright = hung * upright * smaller * raised * ramp(pairs.outside_m, 0.15, 0.3)
    return np.where(layout.called("wall", "ceiling")[others], hung, np.maximum(fits, on_upright))


def _has_surface(support: SceneObject, entry: SceneObject) -> bool:
    if support.voxels is None:
        return True
    box = entry.box
    offsets = np.abs(support.voxels.points - (*box.center[:2], box.low[2]))
    reach = (box.size[0] / 2 + CONTACT_M, box.size[1] / 2 + CONTACT_M, CONTACT_M)
    return bool((offsets <= reach).all(axis=1).any())


@relation
def _in(pairs: RowPairs) -> np.ndarray:
    first, second = pairs.first, pairs.second
    shared = np.minimum(first.top[:, None], second.top) - np.maximum(
        first.bottom[:, None], second.bottom
    )
    held = pairs.share(0) * np.maximum(shared, 0) / (2 * first.half[:, 2:])
    return ramp(held, 0.5, 0.1) * (first.radius[:, None] < second.radius)


@relation
def _above(pairs: RowPairs) -> np.ndarray:
    margin_m = 2 * CONTACT_M  # a picture is above the sofa that stands in front of its wall
    share = np.maximum(pairs.share(margin_m), pairs.swapped.share(margin_m).T)
    clear = ramp(-pairs.rise_m, CONTACT_M, 4 * CONTACT_M)
    return ramp(share, 0.5, 0.05) * clear * (pairs.offset[..., 2] > 0)


def roughly_above(pairs: Pairs) -> np.ndarray:
    """As people say it of a picture and the chair that stands a little way out from its wall."""
    return ramp(pairs.level_gap_m, CONTACT_M, 2 * NEAR_M) * ramp(pairs.offset[..., 2], 0.5, 0.1)


def _beneath_top(pairs: Pairs) -> np.ndarray:
    """What stands under a table is below its top, but not below its box. A chair is half under."""
    first, second = pairs.first, pairs.second
    lower = ramp(first.top[:, None] - second.top, -CONTACT_M, 4 * CONTACT_M)
    grounded = ramp(first.bottom[:, None] - second.bottom, 2 * CONTACT_M, 4 * CONTACT_M)
    return 0.9 * lower * grounded * ramp(pairs.share(0), 0.6, 0.1)


@relation
def _facing(pairs: RowPairs) -> np.ndarray:
    return ramp(_turned_toward(pairs), 0.9, 0.2)


@relation
def _facing_away(pairs: RowPairs) -> np.ndarray:
    return ramp(_turned_toward(pairs), -0.9, -0.2)


@relation
def _opposite(pairs: RowPairs) -> np.ndarray:
    both = (_turned_toward(pairs) + _turned_toward(pairs.swapped).T) / 2
    return ramp(both, 0.9, 0.1) * ramp(pairs.level_gap_m, NEAR_M, 0)


def _turned_toward(pairs: RowPairs) -> np.ndarray:
    """The cosine of the angle between the first's front and the way to the second."""
    fronts = unit(pairs.layout.fronts(pairs.rows))
    return np.einsum("abk,ak->ab", -unit(pairs.offset[..., :2]), fronts)


@relation
def _between(one: RowPairs, other: RowPairs) -> np.ndarray:
    covers = [pairs.swapped.outside_m.T == 0 for pairs in (one, other)]
    holds_both = covers[0][:, :, None] & covers[1][:, None, :]  # a table is not between its mugs
    rises = [np.sqrt(np.maximum(p.gap_m**2 - p.level_gap_m**2, 0)) for p in (one, other)]
    level = 0.4 + 0.6 * ramp(np.minimum(rises[0][:, :, None], rises[1][:, None, :]), 0.05, 0.4)
    return _on_the_line(one.first, one.second, other.second) * ~holds_both * level


def _on_the_line(boxes: Boxes, first: Boxes, second: Boxes) -> np.ndarray:
    """Seen from above, how well each box lies between each `first` and `second`, (N, F, S)."""
    start, end = first.center[:, None, :2], second.center[:, :2]
    span = end - start
    length = np.maximum(np.linalg.norm(span, axis=-1), 1e-6)
    offset = boxes.center[:, None, None, :2] - start
    along = (offset * span).sum(axis=-1) / length**2
    aside = np.abs(offset[..., 0] * span[..., 1] - offset[..., 1] * span[..., 0]) / length
    across = unit(span[..., ::-1] * (1, -1))
    widths = [
        (np.abs(np.einsum(f"fsk,{letter}wk->fsw", across, ends.axes)) * half).sum(axis=-1)
        for letter, ends, half in (
            ("f", first, first.half[:, None, :2]),
            ("s", second, second.half[:, :2]),
        )
    ]
    own = boxes.half[:, :2].mean(axis=1)[:, None, None]
    width = own + 0.15 + 0.5 * (widths[0] * (1 - along) + widths[1] * along).clip(0)
    return ramp(np.abs(along - 0.5), 0.35, 0.55) / (1 + (aside / width) ** 3)


def is_hung(layout: Layout, rows: np.ndarray) -> np.ndarray:
    """For "on the wall" where the wall is not mapped: thin, upright, and held up by nothing."""
    boxes = layout.boxes[rows]
    everything = np.flatnonzero(~layout.called("wall", "ceiling"))
    flat = [
        any(t.flat for t in layout.vocabulary.things_called(layout.entries[r].label)) for r in rows
    ]
    thin = np.maximum(flat, ramp(boxes.half[:, :2].min(axis=1) / boxes.half[:, 2], 0.3, 0.6))
    return thin * (1 - holds("on", layout, rows, everything).max(axis=1, initial=0))
