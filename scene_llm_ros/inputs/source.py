"""What every kind of recording offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np

from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sensors.video_frame import AnyFrame


class Recording(ABC):
    frame_id = "map"
    """The name of the frame that its poses are in."""
    has_poses = True
    """If not, its frames have the identity, and it is for odometry to place them."""
    has_times = True
    """If not, its stamps come from a guess at the frame rate."""

    @abstractmethod
    def __len__(self) -> int:
        """How many frames to expect. Some may turn out to be unusable."""

    @abstractmethod
    def __iter__(self) -> Iterator[AnyFrame]:
        """In the order of time. It raises `InputError` rather than give no frame at all."""

    def up_at(self, stamp_ns: int) -> np.ndarray | None:
        """For the frame that it has just given: up in the optical frame, if it has an IMU."""
        return None

    def annotate(self, snapshot: Snapshot) -> Snapshot:
        """Adds to the mapped scene what only the recording knows."""
        return snapshot
