"""Loading a recording's frames, and mapping them into an empty scene."""

from collections.abc import Iterable
from itertools import islice

from scene_llm_ros.api import Frame, Mapper, Recording, Snapshot
from scene_llm_ros.sensors.video_frame import AnyFrame


def posed(recording: Recording, count: int | None = None) -> list[Frame]:
    return [frame for frame in islice(recording, count) if isinstance(frame, Frame)]


def mapped(mapper: Mapper, frames: Iterable[AnyFrame]) -> Snapshot:
    mapper.reset()
    scene = carried_on(mapper, frames)
    return frames.annotate(scene) if isinstance(frames, Recording) else scene


def carried_on(mapper: Mapper, frames: Iterable[AnyFrame]) -> Snapshot:
    for frame in frames:
        mapper.update(frame)
    mapper.finish()
    return mapper.snapshot()
