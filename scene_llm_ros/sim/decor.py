"""The generated parts of a flat: floors, walls, ceilings and pictures."""

from collections.abc import Iterator

import cv2
import numpy as np

from scene_llm_ros.geometry.boxes import Vector
from scene_llm_ros.sim.flat import DOOR_HEIGHT_M, WALL_HEIGHT_M, WALL_THICKNESS_M, Flat, Rect
from scene_llm_ros.sim.meshes import Surface, cuboid

WOODS = [(176, 132, 88), (140, 98, 64), (200, 170, 128), (150, 138, 124)]
PAINTS = [(232, 226, 212), (208, 218, 224), (214, 222, 204), (236, 220, 200), (226, 226, 228)]
FRAMES = [(40, 32, 28), (96, 60, 30), (170, 135, 60)]
WHITE = np.full((1, 1, 3), 240, np.uint8)
SKIRTING_M = 0.08


def building(flat: Flat, random: np.random.Generator) -> Iterator[Surface]:
    """Each room has its own half of a wall, in its own paint."""
    half = WALL_THICKNESS_M / 2
    for room in flat.rooms:
        inside, outer = room.inside, room.inside.grown(half)
        yield _slab(outer, -0.1, 0, _planks(random))
        yield _slab(outer, WALL_HEIGHT_M, WALL_HEIGHT_M + 0.1, WHITE)
        paint = np.array([[random.choice(PAINTS)]], np.uint8)
        for along, wall in (
            (1, outer._replace(right=inside.left)),
            (1, outer._replace(left=inside.right)),
            (0, outer._replace(top=inside.bottom)),
            (0, outer._replace(bottom=inside.top)),
        ):
            yield from _wall(
                wall, along, [door for door in flat.doorways if door.overlaps(wall)], paint
            )


def _wall(wall: Rect, along: int, doorways: list[Rect], paint: np.ndarray) -> Iterator[Surface]:
    cuts = sorted(edge for rect in (wall, *doorways) for edge in rect[along::2])
    for index in range(len(cuts) - 1):
        sides = list(wall)
        sides[along::2] = cuts[index : index + 2]
        if index % 2:
            yield _slab(Rect(*sides), DOOR_HEIGHT_M, WALL_HEIGHT_M, paint)
        else:
            yield _slab(Rect(*sides), 0, WALL_HEIGHT_M, paint)
            yield _slab(Rect(*sides).grown(0.008), 0, SKIRTING_M, WHITE)


def _slab(rect: Rect, low_m: float, high_m: float, texture: np.ndarray) -> Surface:
    return cuboid(
        (rect.left, rect.bottom, low_m), (rect.right, rect.top, high_m), texture, (2.4, 2.4)
    )


def _planks(random: np.random.Generator) -> np.ndarray:
    shade = 1 + 0.05 * cv2.resize(random.standard_normal((256, 10)), (512, 512))  # the grain
    for row in range(0, 512, 32):
        boards = np.repeat(random.uniform(0.88, 1.1, 2), 256)
        boards[::256] = 0.65
        shade[row : row + 32] *= np.roll(boards, random.integers(512))
        shade[row] *= 0.7
    return np.clip(shade[..., None] * random.choice(WOODS), 0, 255).astype(np.uint8)


def picture(size: Vector, random: np.random.Generator) -> list[Surface]:
    """A framed landscape, placed as a piece of furniture is."""
    width, depth, height = size
    rows = np.linspace(0, 1, 192)[:, None, None]
    sky = (1 - rows) * random.uniform((30, 70, 150), (130, 150, 230)) + rows * random.uniform(
        (240, 150, 60), (255, 230, 200)
    )
    canvas = np.ascontiguousarray(np.broadcast_to(sky, (192, 256, 3)), np.uint8)
    cv2.circle(canvas, random.integers((50, 45), (200, 75)).tolist(), 14, (255, 240, 190), -1)
    for level, tone in ((95, (110, 115, 150)), (120, (70, 110, 90)), (150, (45, 85, 40))):
        ridge = level + np.interp(np.arange(256), np.linspace(0, 255, 9), random.normal(0, 11, 9))
        below = np.arange(192)[:, None] > ridge
        canvas[below] = np.clip(tone + random.normal(0, 7, (below.sum(), 3)), 0, 255)
    frame = random.choice(FRAMES).tolist()
    cv2.rectangle(canvas, (0, 0), (255, 191), (235, 232, 222), 40)
    cv2.rectangle(canvas, (0, 0), (255, 191), frame, 18)
    face_m = width, max(depth, height)
    return [cuboid((-width / 2, -depth / 2, 0), (width / 2, depth / 2, height), canvas, face_m)]
