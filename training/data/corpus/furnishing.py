"""The simulator's flats, made as crowded and as repetitive as rooms that people live in."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from scene_llm_ros.sim.flat import WALL_HEIGHT_M, Rect
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.vocabulary.colors import color_shares
from scene_llm_ros.vocabulary.things import Thing, Vocabulary
from scene_llm_ros.vocabulary.words import load_words
from training.data.bank.looks import Look
from training.data.corpus.world import Prop, World

ROOM_KINDS = 5  # the simulator's
PLAIN_COLORS = ("black", "white", "grey", "brown", "beige")  # most things have one of these
SMALL_M = 0.6  # the longest side of what may stand on furniture
SOFT = {"bed", "sofa", "chair", "armchair", "bookshelf", "shelf", "bathtub"}  # things lie in these
COPIES = (1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 6)
TRIES = 6


class Furnisher:
    def __init__(self, vocabulary: Vocabulary, looks: Sequence[Look]) -> None:
        self._vocabulary = vocabulary
        self._things = [
            thing
            for thing in vocabulary.things.values()
            if thing.size_m and thing.size_m < 2.5 and thing.is_mapped and not thing.is_landmark
        ]
        self._looks = defaultdict(list)
        for look in looks:
            self._looks[look.label].append(look)

    def world(self, random: Random, several_rooms: bool, most: int) -> World:
        """With at most `most` objects."""
        count = random.randint(2 if several_rooms else 1, ROOM_KINDS)
        flat = make_flat(random.getrandbits(48), count)
        rooms, props = {}, []
        for room in flat.rooms if several_rooms else flat.rooms[-1:]:
            kinds = [kind for kind in load_words("rooms")["kinds"] if kind not in rooms]
            spare = [kind for kind in kinds if kind not in {other.kind for other in flat.rooms}]
            name = room.kind if random.random() < 0.75 else random.choice(spare)
            site = _Site(name, room.inside, random)
            kept, made = random.choice((0.3, 0.8, 1.0, 1.0)), dict[int | None, Prop]()
            for item in (item for item in flat.items if item.room == room.kind):
                if random.random() < kept and (item.support is None or item.support in made):
                    center = np.add(item.position, (0, 0, item.size[2] / 2))
                    prop = Prop(item.label, center, np.array(item.size), item.yaw, name)
                    prop = replace(prop, support=made.get(item.support))
                    made[item.id] = site.add(self._dressed(prop, random))
            limit = most // (count if several_rooms else 1)
            goal = min(random.randint(8, 24 if several_rooms else 48), limit)
            self._clutter(site, goal, random)
            rooms[name] = room.inside
            props += site.objects[:limit] + site.landmarks
        inside = random.choice(list(rooms.values())).grown(-0.5)
        x, y = random.uniform(inside.left, inside.right), random.uniform(inside.bottom, inside.top)
        pose = (x, y, random.uniform(0, 1.5), random.uniform(-math.pi, math.pi))
        random.shuffle(props)
        return World(tuple(props), rooms, pose if random.random() < 0.45 else None)

    def _clutter(self, site: "_Site", goal: int, random: Random) -> None:
        kind = load_words("rooms")["kinds"][site.name]
        usual = [noun for key in ("sure", "likely", "often") for noun in kind.get(key, ())]
        usual += ["door", "window", "picture", "chair", "table", "cabinet", "shelf", "box"]
        for label in ["door", "window"] + [""] * goal:
            if len(site.objects) >= goal:
                break
            if not label and random.random() < 0.35:
                label = random.choice(self._things).label
            thing = self._vocabulary.things_called(label or random.choice(usual))[0]
            if not thing.size_m or thing.is_landmark:
                continue
            first = Prop(thing.label, np.zeros(3), self._size(thing, random), 0.0, site.name)
            first, alike = self._dressed(first, random), random.random() < 0.45
            last, in_row = None, random.random() < 0.45
            for _ in range(random.choice(COPIES[: 8 if thing.size_m > 1.2 else None])):
                size = first.size * [random.lognormvariate(0, 0.25) for _ in range(3)]
                prop = first if alike else self._dressed(replace(first, size=size), random)
                last = site.place(prop, thing.flat, last if in_row else None) or last

    def _size(self, thing: Thing, random: Random) -> np.ndarray:
        longest = (thing.size_m or 1) * random.lognormvariate(0, 0.15)
        if thing.label == "door":
            return np.array([0.9, 0.1, 2.0])
        if thing.flat:
            return np.array([longest, 0.08, min(longest * random.uniform(0.5, 1.2), 2)])
        if self._looks[thing.label]:
            return np.array(random.choice(self._looks[thing.label]).size)
        if "table" in self._vocabulary.nouns_for(thing.label):
            return np.array([longest, longest * random.uniform(0.5, 1), random.uniform(0.5, 0.9)])
        sides = np.array([random.uniform(low, 1) for low in (0.5, 0.3, 0.3)])
        return longest * sides / sides.max()

    def _dressed(self, prop: Prop, random: Random) -> Prop:
        """With a furniture model's looks, if there is one of that label, and a colour."""
        look = random.choice(self._looks[prop.label] or [None])
        color = random.choice(PLAIN_COLORS if random.random() < 0.5 else list(load_words("colors")))
        if look and random.random() < 0.5:
            color = next(iter(color_shares(look.colors)))
        return replace(prop, look=look, color=color, shade=random.uniform(0.8, 1.15))


class _Site:
    """One room as it fills."""

    def __init__(self, name: str, inside: Rect, random: Random) -> None:
        self.name, self._inside, self._random = name, inside, random
        self.objects: list[Prop] = []
        (x, y), (left, bottom, right, top) = inside.centre, inside
        width, depth, height = right - left, top - bottom, WALL_HEIGHT_M
        slabs = [
            ("wall", (x, top + 0.04, height / 2), (width, 0.08, height), 0),
            ("wall", (left - 0.04, y, height / 2), (depth, 0.08, height), 1),
            ("wall", (x, bottom - 0.04, height / 2), (width, 0.08, height), 2),
            ("wall", (right + 0.04, y, height / 2), (depth, 0.08, height), 3),
            ("floor", (x, y, -0.02), (width, depth, 0.04), 0),
        ]
        self.landmarks = [
            Prop(label, np.array(at), np.array(size), turns * math.pi / 2, name, landmark=True)
            for label, at, size, turns in slabs
        ]

    def add(self, prop: Prop) -> Prop:
        self.objects.append(prop)
        return prop

    def place(self, prop: Prop, flat: bool, beside: Prop | None) -> Prop | None:
        for attempt in range(TRIES):
            trial = (
                self._next_to(prop, beside) if beside and attempt < 2 else self._spot(prop, flat)
            )
            x, y, _ = trial.center
            inside = self._inside.grown(0.1).holds(Rect(x, y, x, y).grown(*trial.reach[:2]))
            if inside and not any(_collide(trial, other) for other in self.objects):
                return self.add(trial)
        return None

    def _next_to(self, prop: Prop, other: Prop) -> Prop:
        along = np.array([math.cos(other.yaw), math.sin(other.yaw), 0])
        step = (prop.size[0] + other.size[0]) / 2 + self._random.uniform(0.02, 0.4)
        center = other.center + self._random.choice((step, step, -step)) * along
        center[2] = other.bottom + prop.size[2] / 2
        holder = other.support or other.cover
        if holder and (np.abs(center - holder.center) > holder.reach + 0.05)[:2].any():
            return self._spot(prop, flat=holder.landmark)
        return replace(prop, center=center, yaw=other.yaw, support=other.support, cover=other.cover)

    def _spot(self, prop: Prop, flat: bool) -> Prop:
        random, (_, depth, height) = self._random, prop.size
        draw, small = random.random(), prop.size.max() < SMALL_M
        holders = [o for o in self.objects if (o.size[:2] > prop.size[:2].min()).all()]
        if not flat and holders and draw < (0.75 if small else 0.12):
            holder = random.choice(holders)
            shift = [random.uniform(-0.7, 0.7) * side for side in holder.reach[:2]]
            under = holder.bottom < 0.1 and holder.size[2] > height + 0.1 and random.random() < 0.25
            sunk = random.uniform(0.35, 1) if holder.label in SOFT else 1
            bottom = 0 if under else holder.bottom + sunk * holder.size[2]
            center = np.append(holder.center[:2] + shift, bottom + height / 2)
            support, cover = (None, holder) if under else (holder, None)
            return replace(prop, center=center, yaw=holder.yaw, support=support, cover=cover)
        if not flat and draw > 0.8:
            x = random.uniform(self._inside.left, self._inside.right)
            y = random.uniform(self._inside.bottom, self._inside.top)
            yaw = random.randrange(4) * math.pi / 2 + random.gauss(0, 0.2)
            return replace(prop, center=np.array([x, y, height / 2]), yaw=yaw)
        wall = random.choice(self.landmarks[:4])
        cos, sin = math.cos(wall.yaw), math.sin(wall.yaw)
        along, out = random.uniform(-0.5, 0.5) * wall.size[0], 0.05 + depth / 2
        hung = height < 1.6 and (flat or (depth < 0.6 and random.random() < 0.2))
        bottom = random.uniform(0.6, max(2.4 - height, 0.7)) if hung else 0
        x, y = np.add(wall.center[:2], (along * cos + out * sin, along * sin - out * cos))
        center = np.array([x, y, bottom + height / 2])
        return replace(prop, center=center, yaw=wall.yaw, support=wall if hung else None)


def _collide(prop: Prop, other: Prop) -> bool:
    shared = prop.reach + other.reach - np.abs(prop.center - other.center)
    return other not in (prop.support, prop.cover) and bool((shared > 0.03).all())
