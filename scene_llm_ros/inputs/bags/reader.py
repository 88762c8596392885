"""A bag's topics and messages, by `rosbags`."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_typestore

from scene_llm_ros.errors import InputError, one_line

REMEDY = (
    "If its recording was cut off, repair it with ros2 bag reindex, mcap recover or rosbag reindex."
)

log = logging.getLogger(__name__)


class Bag:
    def __init__(self, path: Path, reader: AnyReader) -> None:
        self.path, self._reader = path, reader
        self.counts = {name: info.msgcount for name, info in reader.topics.items() if info.msgcount}
        self.kinds = {
            own.topic: own.msgtype.rpartition("/")[2]
            for own in reader.connections
            if own.topic in self.counts
        }
        """The message type, such as Image, of each topic that has messages."""
        self.damage = ""
        """Why `messages` has ended early."""

    def topics_of(self, *kinds: str) -> list[str]:
        return sorted(topic for topic, kind in self.kinds.items() if kind in kinds)

    def messages(self, topics: Iterable[str]) -> Iterator[tuple[str, Any]]:
        """Yields messages in recorded order, up to any damage in the file."""
        wanted = set(topics)
        if not (connections := [own for own in self._reader.connections if own.topic in wanted]):
            return
        try:
            with closing(self._reader.messages(connections)) as records:
                for connection, _, data in records:
                    yield connection.topic, self._reader.deserialize(data, connection.msgtype)
        except Exception as error:  # each storage and compression has errors of its own
            self.damage = one_line(error)

    def first(self, topic: str) -> Any:
        for _, message in self.messages([topic]):
            return message
        raise InputError(f"{self.path} is damaged: {self.damage}. {REMEDY}")

    def warn_of_damage(self, frames: int) -> None:
        if self.damage:
            log.warning("%s is damaged after %d frames: %s.", self.path, frames, self.damage)


@contextmanager
def opened(path: Path) -> Iterator[Bag]:
    parts = [path]
    if path.is_dir() and not (path / "metadata.yaml").exists():
        # A recorder writes metadata.yaml last, so an interrupted bag lacks it.
        parts = sorted([*path.glob("*.mcap"), *path.glob("*.db3")]) or parts
    try:
        # Humble's sqlite3 bags do not define their messages.
        reader = AnyReader(parts, default_typestore=get_typestore(Stores.ROS2_HUMBLE))
        reader.open()
    except Exception as error:
        raise InputError(f"{path} cannot be read as a bag: {one_line(error)}. {REMEDY}") from error
    with closing(reader):
        yield Bag(path, reader)
