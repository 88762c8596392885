"""A home of three rooms, as boxes. What is true of it is known from how it was built."""

import math
from dataclasses import dataclass, replace
from random import Random

ROOM_M, SPOT_M = 8.0, 2.6  # furniture stands on a grid, so that nothing is near by accident
COLORS = ("red", "green", "blue", "yellow", "black", "white")
FURNITURE = {
    "kitchen": {"counter": (1.4, 0.6, 0.9), "fridge": (0.7, 0.7, 1.8), "stove": (0.6, 0.6, 0.9)},
    "office": {"desk": (1.4, 0.7, 0.75), "printer": (0.5, 0.5, 0.9), "piano": (1.4, 0.6, 1.2)},
    "bedroom": {"dresser": (1.4, 0.5, 0.8), "bed": (1.9, 1.4, 0.5), "wardrobe": (1.0, 0.6, 2.0)},
}
"""The first of each room holds things."""
SMALL = {
    "mug": (0.1, 0.1, 0.1),
    "bottle": (0.07, 0.07, 0.22),
    "book": (0.15, 0.2, 0.04),
    "bowl": (0.15, 0.15, 0.07),
    "vase": (0.1, 0.1, 0.22),
    "kettle": (0.16, 0.16, 0.2),
    "laptop": (0.22, 0.3, 0.03),
}
STANDING = {
    "chair": (0.45, 0.45, 0.9),
    "backpack": (0.3, 0.25, 0.45),
    "suitcase": (0.45, 0.25, 0.65),
    "bucket": (0.3, 0.3, 0.3),
    "stool": (0.35, 0.35, 0.5),
}
SCALES = (0.7, 0.9, 1.15, 1.45)  # of things of one kind, so that their sizes plainly differ
SLOTS_M = (-0.54, -0.18, 0.18, 0.54)  # along a holder


@dataclass(frozen=True)
class Item:
    id: int
    label: str
    center: tuple[float, float, float]
    size: tuple[float, ...]
    color: str
    room: str
    support: int | None = None
    neighbour: int | None = None
    """One of its kind that stands right beside it."""
    missing: bool = False

    @property
    def volume(self) -> float:
        return math.prod(self.size)


@dataclass(frozen=True)
class Home:
    items: dict[int, Item]
    viewpoint: tuple[float, float, float, float]
    name: str
    merged: tuple[tuple[int, int], ...] = ()

    def called(self, label: str) -> list[Item]:
        return [own for own in self.items.values() if own.label == label and not own.missing]

    @property
    def singles(self) -> list[Item]:
        labels = [own.label for own in self.items.values()]
        return [o for o in self.items.values() if labels.count(o.label) == 1 and not o.missing]

    @property
    def repeated(self) -> list[str]:
        return sorted({own.label for own in self.items.values() if len(self.called(own.label)) > 1})

    @property
    def holders(self) -> list[Item]:
        return [self.called(next(iter(pieces)))[0] for pieces in FURNITURE.values()]

    def with_item(self, item: Item) -> "Home":
        return replace(self, items={**self.items, item.id: item})


def make_home(random: Random) -> Home:
    ids, items = iter(random.sample(range(1, 300), 60)), list[Item]()
    spots, slots = {}, {}
    for place, (room, pieces) in enumerate(FURNITURE.items()):
        grid = [(place * ROOM_M + x * SPOT_M, y * SPOT_M) for x in range(3) for y in range(4)]
        spots[room] = random.sample(grid, len(grid))
        for label, sides in pieces.items():
            at = (*spots[room].pop(), sides[2] / 2)
            items.append(Item(next(ids), label, at, sides, random.choice(COLORS), room))
        slots[items[-len(pieces)]] = random.sample(SLOTS_M, len(SLOTS_M))
    kinds = [*random.sample(list(SMALL), 5), *random.sample(list(STANDING), 3)]
    counts = [
        random.choice((2, 2, 3)),
        random.choice((2, 3, 4)),
        1,
        1,
        1,
        2,
        random.randint(2, 4),
        1,
    ]
    for label, count in zip(kinds, counts, strict=True):
        colors = random.sample(COLORS, count)
        if random.random() < 0.3:
            colors[-1] = colors[0]
        for number, scale in enumerate(random.sample(SCALES, count)):
            size = tuple(scale * side for side in (SMALL | STANDING)[label])
            item = Item(next(ids), label, (0, 0, 0), size, colors[number], "")
            if label in SMALL:
                holder = random.choice([own for own, free in slots.items() if free])
                x, y, _ = holder.center
                center = (x + slots[holder].pop(), y, holder.size[2] + size[2] / 2)
                item = replace(item, center=center, room=holder.room, support=holder.id)
            elif number == 1 and random.random() < 0.6:
                last = items[-1] = replace(items[-1], neighbour=item.id)
                center = (last.center[0] + 0.7, last.center[1], size[2] / 2)
                item = replace(item, center=center, room=last.room, neighbour=last.id)
            else:
                room = random.choice(list(FURNITURE))
                item = replace(item, center=(*spots[room].pop(), size[2] / 2), room=room)
            items.append(item)
    viewpoint = (random.uniform(4, 18), -5.0, 1.0, math.pi / 2)
    return Home({own.id: own for own in items}, viewpoint, f"{random.getrandbits(64):x}")
