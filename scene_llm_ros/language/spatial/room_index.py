"""A layout's rooms and storeys, and how well each object fits a place that a question names."""

from collections import Counter
from functools import cached_property

import cv2
import numpy as np
from scipy.spatial import KDTree
from scipy.special import softmax

from scene_llm_ros.language.query import Place
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.text.room_names import RoomNames, room_words
from scene_llm_ros.rooms.kinds import UNNAMED, evidence, room_kinds

# Factors on an object's score. None is 0, since either the asker or the map may be wrong:
OTHER_ROOM = 0.06  # for being in another room
SUITED_NEIGHBOURS = 0.6  # and this much more, if what is around it suits the room that was named
NEXT_STOREY = 0.2  # for each storey that it is off. "The first floor" is not one thing everywhere
LACKING_CONTENT = 0.4  # for each thing that its room was said to have, and has not
AROUND_M = 2.0  # the reach of what is around an object
AROUND_COUNT = 24
VERTICAL_SCALE = 1.5  # a metre up counts as this many along, to keep storeys apart
BELOW_FLOOR_M = 0.5  # a viewpoint this far below a storey's lowest things is still on it


class RoomIndex(RoomNames):
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.room = np.array([entry.room for entry in layout.entries], object)
        self.storey = np.array([entry.storey for entry in layout.entries], int)
        super().__init__(list(dict.fromkeys(self.room[layout.objects])))
        self.storeys: list[int] = sorted(set(self.storey[layout.objects].tolist()))

    def rows_in(self, room: str) -> np.ndarray:
        objects = self.layout.objects
        return objects[self.room[objects] == room]

    def storey_of(self, room: str) -> int:
        return int(Counter(self.storey[self.rows_in(room)]).most_common(1)[0][0])

    def room_at(self, position: np.ndarray) -> str:
        """The room whose outline the position is deepest in, or else nearest to."""
        boxes, storey = self.layout.boxes, self.storey_at(position)

        def depth_m(room: str) -> float:
            rows = self.rows_in(room)
            outline = cv2.convexHull((boxes.center[rows, :2] - position[:2]).astype(np.float32))
            return cv2.pointPolygonTest(outline, (0.0, 0.0), measureDist=True)

        level = [room for room in self.rooms if self.storey_of(room) == storey]
        return max(level or self.rooms, key=depth_m)

    def storey_at(self, position: np.ndarray) -> int:
        bottoms = self.layout.boxes.bottom
        floors = {n: np.quantile(bottoms[self.storey == n], 0.1) for n in self.storeys}
        below = (n for n, floor_m in floors.items() if floor_m - BELOW_FLOOR_M <= position[2])
        return max(below, default=self.storeys[0])

    def fit(self, place: Place, asker: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        """For each row, whether it is there, and what that leaves of its score."""
        truth, likelihood = np.ones(len(self.room), bool), np.ones(len(self.room))
        if len(self.rooms) > 1 and (place.room or (place.here and asker is not None)):
            rooms = (
                self.called(place.room) if asker is None or place.room else [self.room_at(asker)]
            )
            truth = np.isin(self.room, rooms)
            likelihood = np.where(
                truth, 1, OTHER_ROOM + SUITED_NEIGHBOURS * self._suits(place.room)
            )
        if len(self.storeys) > 1 and place.storey:
            meant = self._storeys_meant(place.storey, asker)
            off = np.abs(self.storey[:, None] - meant).min(axis=1)
            truth, likelihood = truth & (off == 0), likelihood * NEXT_STOREY**off
        for noun in place.contents if len(self.rooms) > 1 else ():
            likelihood = likelihood * (LACKING_CONTENT + (1 - LACKING_CONTENT) * self._has(noun))
        if place.negated and len(self.rooms) > 1:
            return ~truth, np.where(truth, OTHER_ROOM, 1.0)
        return truth | self.layout.is_landmark, likelihood

    def _storeys_meant(self, storey: str, asker: np.ndarray | None) -> list[int]:
        """ "Upstairs" is above the asker or, with no asker or nothing above, the upper storeys."""
        if storey.isdecimal():
            return [int(storey)]
        own = None if asker is None else self.storey_at(asker)
        above = [n for n in self.storeys if own is not None and n > own]
        below = [n for n in self.storeys if own is not None and n < own]
        return {
            "top": self.storeys[-1:],
            "above": above or self.storeys[1:],
            "below": below or self.storeys[:-1],
            "here": self.storeys if own is None else [own],
        }[storey]

    def _has(self, noun: str) -> np.ndarray:
        """For each row, whether its room has such a thing, or one is close by."""
        found = self.layout.called(noun) & ~self.layout.is_landmark
        nearby, weights = self._around
        return np.maximum(np.isin(self.room, self.room[found]), (found[nearby] * weights).max(1))

    def _suits(self, room: str) -> np.ndarray:
        """For each row, the chance that it is in such a room, by what is around it alone."""
        names = room_kinds().names
        if room not in room_words().values():
            return np.zeros(len(self.room))
        return self._chances[:, names.index(room if room in names else UNNAMED)]

    @cached_property
    def _chances(self) -> np.ndarray:
        nearby, weights = self._around
        odds = evidence(self.layout.entries, self.layout.vocabulary)
        return softmax(np.einsum("nk,nkr->nr", weights, odds[nearby]) + room_kinds().prior, axis=1)

    @cached_property
    def _around(self) -> tuple[np.ndarray, np.ndarray]:
        """Each row's nearest rows, and how much each counts."""
        points = self.layout.boxes.center * (1, 1, VERTICAL_SCALE)
        gaps, nearby = KDTree(points).query(points, range(1, min(AROUND_COUNT, len(points)) + 1))
        return np.minimum(nearby, len(points) - 1), np.exp(-0.5 * (gaps / AROUND_M) ** 2)
