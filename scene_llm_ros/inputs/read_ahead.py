"""Decoding the next frame while this one is mapped."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from scene_llm_ros.stopwatch import stage

Frame = TypeVar("Frame")


def read_ahead(frames: Iterable[Frame]) -> Iterator[Frame]:
    source = iter(frames)

    @stage("reading")
    def read() -> Frame | None:
        return next(source, None)

    with ThreadPoolExecutor(1, "reading") as pool:
        coming = pool.submit(read)
        while (frame := coming.result()) is not None:
            coming = pool.submit(read)
            yield frame
