"""A video's masks and pictures in the scene file."""

import json
import sqlite3
import zlib

from scene_llm_ros.memory.footage import Footage, MaskFrame


def write_footage(database: sqlite3.Connection, footage: Footage) -> None:
    database.execute("CREATE TABLE footage (source TEXT, topic TEXT, owners TEXT)")
    database.execute(
        "CREATE TABLE frames (stamp_ns INTEGER, width INTEGER, height INTEGER, tracks TEXT, "
        "crc32 INTEGER, png BLOB)"
    )
    database.execute("CREATE TABLE pictures (stamp_ns INTEGER, crc32 INTEGER, jpeg BLOB)")
    texts = [json.dumps(own) for own in (footage.source, footage.topic, footage.owners)]
    database.execute("INSERT INTO footage VALUES (?, ?, ?)", texts)
    database.executemany(
        "INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?)",
        (
            (f.stamp_ns, *f.size_px, json.dumps(f.tracks), zlib.crc32(f.png), f.png)
            for f in footage.frames
        ),
    )
    database.executemany(
        "INSERT INTO pictures VALUES (?, ?, ?)",
        ((stamp, zlib.crc32(jpeg), jpeg) for stamp, jpeg in footage.pictures.items()),
    )


def read_footage(database: sqlite3.Connection) -> Footage:
    source, topic, owners = map(json.loads, database.execute("SELECT * FROM footage").fetchone())
    frames = tuple(
        MaskFrame(stamp, (width, height), tuple(json.loads(tracks)), _checked(crc32, png))
        for stamp, width, height, tracks, crc32, png in database.execute(
            "SELECT * FROM frames ORDER BY rowid"
        )
    )
    rows = database.execute("SELECT * FROM pictures")
    pictures = {stamp: _checked(crc32, jpeg) for stamp, crc32, jpeg in rows}
    owners = {int(track): key for track, key in owners.items()}
    return Footage(frames, owners, pictures, source, topic)


def _checked(crc32: int, blob: bytes) -> bytes:
    if zlib.crc32(blob) != crc32:
        raise ValueError("a frame of its video fails its checksum")
    return blob
