"""Holding a recording's frames, and mapping them from nothing."""

from itertools import islice

from scene_llm_ros.api import Frame, Mapper, Recording, Snapshot


def posed(recording: Recording, count: int | None = None) -> list[Frame]:
    return [frame for frame in islice(recording, count) if isinstance(frame, Frame)]


def mapped(mapper: Mapper, frames: Recording | list[Frame]) -> Snapshot:
    mapper.reset()
    for frame in frames:
        mapper.update(frame)
    mapper.finish()
    scene = mapper.snapshot()
    return frames.annotate(scene) if isinstance(frames, Recording) else scene
