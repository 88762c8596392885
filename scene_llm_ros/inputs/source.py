"""What every kind of recording offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.video_frame import AnyFrame


class Recording(ABC):
    frame_id = "map"
    """The name of the frame that its poses are in."""

    @abstractmethod
    def __len__(self) -> int:
        """How many frames to expect. Some may turn out to be unusable."""

    @abstractmethod
    def __iter__(self) -> Iterator[AnyFrame]:
        """In the order of time. It raises `InputError` rather than give no frame at all."""

    def annotate(self, snapshot: Snapshot) -> Snapshot:
        """Adds to the mapped scene what only the recording knows."""
        return snapshot
