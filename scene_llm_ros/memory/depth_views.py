"""Small depth images of past keyframes, which tell a later run what was empty."""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from dataclasses import astuple, dataclass

import cv2
import numpy as np

from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.geometry.images import from_png
from scene_llm_ros.sensors.frame import Frame

UNITS_PER_M = 200


@dataclass(frozen=True, eq=False)
class DepthView:
    stamp_ns: int
    camera: Camera
    map_from_camera: np.ndarray
    png: bytes

    @classmethod
    def of(cls, frame: Frame) -> "DepthView":
        units = np.rint(frame.depth_m * UNITS_PER_M).clip(0, 2**16 - 1).astype(np.uint16)
        png = cv2.imencode(".png", units)[1].tobytes()
        return cls(frame.stamp_ns, frame.camera, frame.map_from_camera, png)

    def frame(self) -> Frame:
        """The depth as a frame, with a black colour image."""
        units = from_png(self.png)
        depth_m, black = units.astype(np.float32) / UNITS_PER_M, np.zeros((*units.shape, 3), "u1")
        return Frame(self.stamp_ns, black, depth_m, self.camera, self.map_from_camera)


def write_depth_views(database: sqlite3.Connection, views: Iterable[DepthView]) -> None:
    database.execute(
        "CREATE TABLE depth_views "
        "(stamp_ns INTEGER, camera TEXT, pose TEXT, crc32 INTEGER, png BLOB)"
    )
    for view in views:
        texts = json.dumps(astuple(view.camera)), json.dumps(view.map_from_camera.tolist())
        row = view.stamp_ns, *texts, zlib.crc32(view.png), view.png
        database.execute("INSERT INTO depth_views VALUES (?, ?, ?, ?, ?)", row)


def read_depth_views(database: sqlite3.Connection) -> tuple[DepthView, ...]:
    """Files from the first release have no depth views."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'depth_views'").fetchone():
        return ()
    views = []
    for stamp_ns, camera, pose, crc32, png in database.execute(
        "SELECT * FROM depth_views ORDER BY rowid"
    ):
        if zlib.crc32(png) != crc32:
            raise ValueError("a depth view fails its checksum")
        views.append(
            DepthView(stamp_ns, Camera(*json.loads(camera)), np.array(json.loads(pose)), png)
        )
    return tuple(views)
