"""The objects that are in the prompt, and how each fits a word."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from scene_llm_ros.language.query import Description, Place
from scene_llm_ros.language.search.matching import LIKELY, Embed
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.spatial.appearance import color_fit, color_leaning, mean_rgb
from scene_llm_ros.language.spatial.viewer import gazes
from scene_llm_ros.language.tokens.unlabelled import Unlabelled
from scene_llm_ros.vocabulary.words import singular, singular_phrase, split_words

NAME_CUES, COLOR_CUES, ROOM_CUES = 14, 8, 5
REMEMBERED_NAMES = 256


class PromptObjects:
    """A slot is an index into `rows`, which index the layout. Landmarks need no slot."""

    def __init__(
        self,
        scene_index: SceneIndex,
        rows: np.ndarray,
        embed: Embed,
        unlabelled: Unlabelled | None = None,
    ) -> None:
        self.scene_index, self.layout, self.rows, self._embed = (
            scene_index,
            scene_index.layout,
            rows,
            embed,
        )
        self._unlabelled = unlabelled
        self.labels = unlabelled.labels if unlabelled else [e.label for e in self.layout.entries]
        """For every row of the layout."""
        self.entries = [self.layout.entries[row] for row in rows]
        self.boxes = self.layout.boxes[rows]
        self.slot_of = {entry.id: slot for slot, entry in enumerate(self.entries)}
        self.rooms = list(dict.fromkeys(entry.room for entry in self.entries))
        self.room_of = np.array([self.rooms.index(entry.room) for entry in self.entries])
        remembered = lru_cache(REMEMBERED_NAMES)
        self.fits: Callable[[Description], np.ndarray] = remembered(self._fits)
        self.name_cues: Callable[[Description], np.ndarray] = remembered(self._name_cues)

    @cached_property
    def rgb(self) -> np.ndarray:
        """Each slot's mean colour. NaN where it is not known."""
        return np.array([mean_rgb(entry) for entry in self.entries])

    @cached_property
    def middles(self) -> np.ndarray:
        """That of each slot's room, (N, 2)."""
        low, high = (self.boxes.center[:, :2] + side * self.boxes.half[:, :2] for side in (-1, 1))
        within = self.room_of == np.arange(len(self.rooms))[:, None]
        return np.array([low[own].min(0) + high[own].max(0) for own in within])[self.room_of] / 2

    @cached_property
    def floors_m(self) -> np.ndarray:
        """The height of the floor under each slot."""
        storeys, bottoms = self.scene_index.room_index.storey, self.layout.boxes.bottom
        levels = {storey: np.quantile(bottoms[storeys == storey], 0.05) for storey in set(storeys)}
        return np.array([levels[storey] for storey in storeys[self.rows]])

    def gazes(self, rows: np.ndarray) -> np.ndarray:
        """The way in which one would look at each of the layout's rows."""
        known = self._gazes
        if np.isnan(known[rows, 0]).any():
            new = np.union1d(rows, self.rows)
            known[new] = gazes(self.layout, new)
        return known[rows]

    @cached_property
    def _gazes(self) -> np.ndarray:
        return np.full((len(self.layout.entries), 2), np.nan)

    def _fits(self, thing: Description) -> np.ndarray:
        """For every row of the layout, from 0 to 1."""
        if thing.object_id is not None:
            return np.array([entry.id == thing.object_id for entry in self.layout.entries], float)
        return fits_of(self.scene_index, self._embed, self._unlabelled, thing)

    def _name_cues(self, thing: Description) -> np.ndarray:
        """For every row of the layout, (rows, NAME_CUES)."""
        fits, (plain, last, plural, own) = self.fits(thing), self._labels
        same = plain == thing.noun
        usual_m = self.layout.vocabulary.usual_size_m(thing.noun) if thing.noun else None
        longest_m = 2 * self.layout.boxes.half.max(axis=1)
        sized = usual_m and self.layout.has_sizes
        cues: tuple[Any, ...] = (
            *(fits, fits >= LIKELY, fits - fits.max(), np.log(fits + 0.02) / 2, fits.max()),
            *(same, same & (plural == thing.several), last == thing.noun.rpartition(" ")[2]),
            *(thing.is_anything, bool(thing.need), self.layout.is_landmark, *own.T),
            np.tanh(np.log(longest_m / usual_m)) if sized else 0.0,
        )
        return np.stack(np.broadcast_arrays(*cues), axis=1).astype(np.float32)

    @cached_property
    def _labels(self) -> tuple[np.ndarray, ...]:
        entries = self.layout.entries
        plain = [singular_phrase(label) for label in self.labels]
        plural = [any(singular(w) != w for w in split_words(label)) for label in self.labels]
        own = [(bool(e.guesses), e.score if e.guesses else 1) for e in entries]
        last = [text.rpartition(" ")[2] for text in plain]
        return np.array(plain), np.array(last), np.array(plural), np.array(own, float)

    def color_cues(self, rows: np.ndarray, color: str, weights: np.ndarray) -> np.ndarray:
        """(rows, COLOR_CUES). Light tints a whole room, so they are set against the best rival."""
        if not color:
            return np.zeros((len(rows), COLOR_CUES), np.float32)
        entries = [self.layout.entries[row] for row in rows]
        rgb = self.rgb if rows is self.rows else np.array([mean_rgb(entry) for entry in entries])
        fits = np.array([color_fit(entry, color) for entry in entries])
        known = ~np.isnan(fits) & ~np.isnan(rgb[:, 0])
        fits = np.where(known, fits, 0)
        leaning = np.where(known, color_leaning(np.nan_to_num(rgb), color), 0)
        rivals = known & (weights >= weights.max() / 2)
        cues = (
            *(1.0, known, fits, fits - fits[rivals].max(initial=0), leaning / 3),
            np.tanh((leaning - leaning[rivals].max(initial=-10)) / 2) * known,
            [entry.colors is not None for entry in entries],
            [bool(entry.color_word) for entry in entries],
        )
        return np.stack(np.broadcast_arrays(*cues), axis=1).astype(np.float32)

    def room_cues(self, room: str) -> np.ndarray:
        """For each room, (rooms, ROOM_CUES): whether it is called so, and whether it looks so."""
        room_index = self.scene_index.room_index
        called = room_index.called(room) if room else []
        likelihood = room_index.fit(Place(room), None)[1][self.rows]
        suits = np.bincount(self.room_of, likelihood) / np.bincount(self.room_of)
        named = np.isin(self.rooms, called)
        cues = (bool(room), named, bool(called), suits, len(room_index.rooms) == 1)
        return np.stack(np.broadcast_arrays(*cues), axis=1).astype(np.float32)


def fits_of(
    scene_index: SceneIndex, embed: Embed, unlabelled: Unlabelled | None, thing: Description
) -> np.ndarray:
    """By label, and by features where there is no label."""
    fits = scene_index.names.fits(thing, embed).copy()
    if unlabelled:
        fits[unlabelled.rows] = np.maximum(fits[unlabelled.rows], unlabelled.fits(thing))
    return fits
