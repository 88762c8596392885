"""A world as the reasoner gets to see it: written down, scanned, or mapped by our mapper."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from scene_llm_ros.geometry.boxes import Box, vector
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words, plural
from training.data.corpus.world import Prop, World

Source = Literal["written", "scanned", "mapped"]
"""A list with colour words, one with mean colours and loose boxes, or a map of voxels."""

MISNAMED = 0.1  # of mapped objects have their true label second
SCRAPS = 0.2  # false objects in a map, for each true one
PICTURE_NOISE, POINT_NOISE = 0.7, 1.0  # beside a feature of length 1
MISSHAPEN = 0.6  # of 3D features are another object's, since on real voxels most are wrong
POINTS = 40
CORNERS = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


@dataclass(frozen=True)
class Sighting:
    snapshot: Snapshot
    feature_3d: dict[int, np.ndarray]
    """By ID. It stands for what the point encoder would make of the voxels."""


def sight(
    world: World, source: Source, vocabulary: Vocabulary, rng: np.random.Generator
) -> Sighting:
    camera = _Camera(source, vocabulary, rng)
    props = dict(enumerate(world.props))
    if source == "mapped":
        solid = [prop for prop in world.props if not prop.landmark]
        picks = rng.integers(len(solid), size=rng.binomial(len(solid), SCRAPS))
        props |= {len(props) + n: camera.scrap(solid[pick]) for n, pick in enumerate(picks)}
    entries, feature_3d = {}, {}
    looks = [prop.look for prop in world.props if prop.look]
    for key, prop in props.items():
        if prop.landmark and source != "scanned" and rng.random() < 0.15:
            continue
        entries[key] = camera.entry(key, prop, is_scrap=key >= len(world.props))
        if len(world.rooms) > 1 and source == "mapped" and rng.random() < 0.03:
            entries[key] = replace(entries[key], room=str(rng.choice(list(world.rooms))))
        if source == "mapped" and prop.look:
            view = rng.integers(len(prop.look.embedding))
            embedding, flat = (
                camera.blurred(views[view], PICTURE_NOISE)
                for views in (prop.look.embedding, prop.look.feature_2d)
            )
            shape = prop.look if rng.random() > MISSHAPEN else looks[rng.integers(len(looks))]
            feature_3d[key] = camera.blurred(shape.feature_3d[view], POINT_NOISE)
            entries[key] = replace(entries[key], embedding=embedding, feature_2d=flat)
    viewpoint = world.viewpoint and (
        *vector(camera.turn @ world.viewpoint[:3]),
        world.viewpoint[3] + camera.yaw,
    )
    return Sighting(Snapshot(entries, next_id=len(props), viewpoint=viewpoint), feature_3d)


def true_rgb(prop: Prop) -> np.ndarray:
    """From 0 to 1."""
    return np.array(load_words("colors")[prop.color or "white"]["rgb"], float) / 255 * prop.shade


class _Camera:
    """The faults of one source, in one scene."""

    def __init__(self, source: Source, vocabulary: Vocabulary, rng: np.random.Generator) -> None:
        self._source, self._vocabulary, self._rng = source, vocabulary, rng
        self._labels = [thing.label for thing in vocabulary.things.values() if thing.is_mapped]
        # A map starts wherever the robot was pointing. Lists are square to their walls.
        self.yaw = rng.uniform(0, 2 * np.pi) if source == "mapped" else rng.integers(4) * np.pi / 2
        self.turn = _turn(self.yaw)
        self._light = rng.uniform(0.75, 1.1) * (1 + rng.uniform(0, 0.1) * np.array([1, 0, -1]))
        self._noise = rng.uniform(0.3, 1)

    def entry(self, key: int, prop: Prop, is_scrap: bool) -> SceneObject:
        rng, half = self._rng, prop.size / 2
        low, high = -half, half
        if self._source != "written" and not prop.landmark:
            spread = self._noise * (0.12 * half + 0.015)
            low, high = np.sort([low + rng.normal(0, spread), high + rng.normal(0, spread)], axis=0)
            if rng.random() < 0.15:  # its lower part is hidden
                low[2] += rng.uniform(0, 0.5) * (high[2] - low[2])
            elif rng.random() < 0.15:  # it takes in some of what stands on it
                high[2] += rng.uniform(0, 0.25) * prop.size[2]
        inside = np.vstack([(CORNERS + 1) / 2, rng.random((POINTS - len(CORNERS), 3))])
        points = ((low + inside * (high - low)) @ _turn(prop.yaw).T + prop.center) @ self.turn.T
        low, high = points.min(axis=0), points.max(axis=0)
        box = Box(vector((low + high) / 2), vector(high - low))
        entry = SceneObject(key, prop.label, box, room=prop.room, storey=1, landmark=prop.landmark)
        if self._source == "written":
            return replace(entry, color_word=prop.color)
        colors = self._colors(prop)
        if self._source == "scanned":
            label = plural(prop.label) if rng.random() < 0.03 else prop.label
            return replace(entry, label=label, rgb=tuple(colors.mean(axis=0).astype(int).tolist()))
        ones = np.ones(POINTS, np.uint8)
        entry = replace(entry, voxels=Voxels(0.01, points, colors, ones, ones.astype(np.uint32)))
        return entry if prop.landmark else self._named(entry, is_scrap)

    def scrap(self, prop: Prop) -> Prop:
        """A part of something, taken for an object."""
        shift = self._rng.uniform(-1, 1, 3) * prop.reach
        label = self._mistake(prop.label) if self._rng.random() < 0.75 else prop.label
        size = prop.size * self._rng.uniform(0.15, 0.6)
        return replace(prop, label=label, center=prop.center + shift, size=size, support=None)

    def blurred(self, feature: np.ndarray, noise_length: float) -> np.ndarray:
        """A real view is further from a render than two renders are from each other."""
        noise = self._rng.normal(0, noise_length / np.sqrt(len(feature)), len(feature))
        noisy = feature / np.linalg.norm(feature) + noise
        return (noisy / np.linalg.norm(noisy)).astype(np.float32)

    def _colors(self, prop: Prop) -> np.ndarray:
        """Few things are all of one colour, and a scan dulls them."""
        rng = self._rng
        rgb = np.tile(true_rgb(prop), (POINTS, 1))
        other = rng.uniform(0.15, 0.8) + rng.normal(0, 0.06, 3)
        rgb[rng.random(POINTS) < rng.uniform(0, 0.45)] = other
        dull = rng.uniform(0, 0.55 if self._source == "scanned" else 0.2)
        rgb = (1 - dull) * rgb + dull * (rgb.mean() + 0.4) / 2
        rgb *= self._light * rng.normal(1, 0.08, (POINTS, 1))
        return (255 * rgb.clip(0, 1)).astype(np.uint8)

    def _named(self, entry: SceneObject, is_scrap: bool) -> SceneObject:
        rng, labels = self._rng, [entry.label, self._mistake(entry.label)]
        best = rng.uniform(0.12, 0.5) if is_scrap else 1 - 0.75 * rng.random() ** 2
        if not is_scrap and rng.random() < MISNAMED:
            labels, best = labels[::-1], rng.uniform(0.25, 0.65)
        second = min(best, 1 - best) * rng.uniform(0.3, 0.95)
        scores = {labels[1]: second} | {labels[0]: best}
        return replace(entry, label=labels[0], score=best, label_scores=scores)

    def _mistake(self, label: str) -> str:
        alike = sorted(self._vocabulary.nouns_alike(label).intersection(self._labels))
        labels = alike if alike and self._rng.random() < 0.7 else self._labels
        return labels[self._rng.integers(len(labels))]


def _turn(yaw: float) -> np.ndarray:
    cos, sin = np.cos(yaw), np.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
