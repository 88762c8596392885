"""The scene file: SQLite, with one checksummed row for each object."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from scene_llm_ros.errors import SceneFileError, one_line
from scene_llm_ros.files import replacing
from scene_llm_ros.memory import codec
from scene_llm_ros.memory.depth_views import read_depth_views, write_depth_views
from scene_llm_ros.memory.footage_tables import read_footage, write_footage
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.memory.snapshot import Snapshot

APPLICATION_ID = int.from_bytes(b"SLLM", "big")
SQLITE_MAGIC = b"SQLite format 3\0"


def is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return stream.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC
    except OSError as error:
        raise SceneFileError(f"Cannot read {path}: {error.strerror}.") from error


def check_destination(path: Path) -> None:
    """Refuse a path that cannot be written, or that holds anything but a scene we can read."""
    if not path.parent.is_dir():
        raise SceneFileError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if not os.access(path.parent, os.W_OK):
        raise SceneFileError(f"Cannot write {path}: no permission to write in {path.parent}.")
    if path.is_dir():
        raise SceneFileError(f"Cannot write {path}: it is a folder. Give a file name.")
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            read_scene_file(path)
        except SceneFileError as error:
            raise SceneFileError(f"{error} It is left as it is; choose another name.") from error


def save_scene(snapshot: Snapshot, path: str | Path) -> None:
    """Write a scene file. Whatever happens, `path` is either as it was or complete."""
    path = Path(path).expanduser()
    check_destination(path)
    snapshot = snapshot.without_people()
    blobs = ((key, codec.encode_object(entry)) for key, entry in snapshot.entries.items())
    try:
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as database:
            database.executescript(
                f"""PRAGMA journal_mode = OFF;
                PRAGMA application_id = {APPLICATION_ID};
                PRAGMA user_version = {codec.FORMAT_VERSION};
                CREATE TABLE scene (header TEXT NOT NULL, ground BLOB NOT NULL);
                CREATE TABLE objects (id INTEGER PRIMARY KEY, crc32 INTEGER, data BLOB);"""
            )
            scene = codec.encode_header(snapshot), snapshot.ground.to_bytes()
            database.execute("INSERT INTO scene VALUES (?, ?)", scene)
            database.executemany(
                "INSERT INTO objects VALUES (?, ?, ?)",
                ((key, zlib.crc32(blob), blob) for key, blob in blobs),
            )
            write_footage(database, snapshot.footage)
            write_depth_views(database, snapshot.depth_views)
            database.commit()
    except (OSError, sqlite3.Error) as error:
        raise SceneFileError(f"Cannot write {path}: {one_line(error)}.") from error


def read_scene_file(path: Path) -> Snapshot:
    with _opened(path) as database:
        entries = {}
        for key, crc32, blob in database.execute("SELECT id, crc32, data FROM objects"):
            if zlib.crc32(blob) != crc32:
                raise ValueError(f"object {key} fails its checksum")
            entries[key] = codec.decode_object(blob)
        header, ground = database.execute("SELECT header, ground FROM scene").fetchone()
        return replace(
            codec.decode_header(header, entries),
            footage=read_footage(database),
            depth_views=read_depth_views(database),
            ground=Ground.from_bytes(ground),
        )


def read_header(path: Path) -> Snapshot:
    """The scene without its objects, or anything else that is large."""
    with _opened(path) as database:
        return codec.decode_header(database.execute("SELECT header FROM scene").fetchone()[0], {})


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file() or not is_sqlite(path):
        problem = "is not a scene file" if path.exists() else "does not exist"
        raise SceneFileError(f"{path} {problem}.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            _check_format(database, path)
            yield database
    except (sqlite3.Error, *codec.DECODING_ERRORS) as error:
        raise SceneFileError(f"{path} is damaged: {one_line(error)}.") from error


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise SceneFileError(f"{path} is an SQLite database, but not a scene file.")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if not 1 <= version <= codec.FORMAT_VERSION:
        raise SceneFileError(
            f"{path} has format version {version}, and this release reads up to "
            f"{codec.FORMAT_VERSION}. Upgrade scene_llm_ros."
        )
