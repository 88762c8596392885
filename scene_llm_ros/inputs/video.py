"""A video file, by FFmpeg."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.inputs.tone_mapping import tone_mapped
from scene_llm_ros.sensors.limits import check_image_size
from scene_llm_ros.sensors.video_frame import VideoFrame

# A tag need not be UTF-8. PyAV 19 allows that by itself, and refuses the argument.
LENIENT_TAGS: dict[str, Any] = (
    {"metadata_errors": "replace"} if int(av.__version__.partition(".")[0]) < 19 else {}
)
TEXT_FORMATS = ("tty", "bin", "xbin", "adf", "idf")  # FFmpeg would render these text files as video
SHORT_S = 1.0  # a video that ends this much before its stated duration is truncated
USUAL_RATE = 25

log = logging.getLogger(__name__)


class VideoFile(Recording):
    """Frames are as a player shows them, and stamped with their time in the video."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._opened() as (container, stream):
            self._rate = float(stream.average_rate or USUAL_RATE)
            if stream.duration:
                self._length_s = float(stream.duration * stream.time_base)
            else:  # the sound may run on after the pictures
                alone = len(container.streams) == 1
                self._length_s = alone * (container.duration or 0) / av.time_base
            whole_s = self._length_s or (container.duration or 0) / av.time_base
            self._count: int = stream.frames or round(whole_s * self._rate)

    def __len__(self) -> int:
        """The frame count that the file states."""
        return self._count

    def __iter__(self) -> Iterator[VideoFrame]:
        count, first_s, time_s = 0, None, -1 / self._rate
        with self._opened() as (container, stream):
            faults: list[str] = []
            for picture in _decoded(container, stream, faults):
                if picture.time is None:  # a raw stream has no timestamps
                    time_s += 1 / self._rate
                else:
                    first_s = picture.time if first_s is None else first_s
                    time_s = max(picture.time - first_s, 0)
                count += 1
                yield VideoFrame(round(time_s * 1e9), _as_displayed(picture, stream))
        if not count:
            cause = f" It is cut off or damaged: {faults[0]}." if faults else ""
            raise InputError(f"{self._path} has no frames.{cause}")
        if self._length_s - time_s > SHORT_S + 1 / self._rate and count != self._count:
            text = "%s is cut off after %.1f s of %.1f s. Its %d whole frames are kept."
            log.warning(text, self._path, time_s, self._length_s, count)
        elif faults:
            text = "%s is cut off or damaged: %s. The %d frames that could be read are kept."
            log.warning(text, self._path, faults[0], count)

    @contextmanager
    def _opened(self) -> Iterator[tuple[Any, Any]]:
        path = self._path
        try:
            file = path.open("rb")
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        with file:
            if not (start := file.read(8)):
                raise InputError(f"{path} is empty.")
            file.seek(0)
            try:  # a playlist must not open other files, or the network
                options = {"protocol_whitelist": "none"}
                container = av.open(file, "r", container_options=options, **LENIENT_TAGS)
            except (av.FFmpegError, OSError) as error:
                if start[4:] == b"ftyp":
                    raise InputError(
                        f"{path} is cut off before its index, without which no frame can be read."
                    ) from error
                raise InputError(f"{path} is not a video.") from error
            with container:
                yield container, self._stream(container)

    def _stream(self, container: Any) -> Any:
        if container.format.name in TEXT_FORMATS:
            raise InputError(f"{self._path} is not a video.")
        stream = container.streams.best("video")
        if stream is None or stream.disposition & av.stream.Disposition.attached_pic:
            raise InputError(f"{self._path} has no frames: there is no video track in it.")
        if stream.codec_context is None:
            raise InputError(f"{self._path} is in a video format that FFmpeg cannot decode.")
        check_image_size(stream.width, stream.height, str(self._path))
        return stream


def _decoded(container: Any, stream: Any, faults: list[str]) -> Iterator[Any]:
    """Yields every picture that can be decoded, and adds errors to `faults`."""
    try:
        for packet in container.demux(stream):
            try:
                yield from packet.decode()
            except av.FFmpegError as error:
                faults[:] = faults or [str(error.strerror).lower()]
    except av.FFmpegError as error:
        faults.append(str(error.strerror).lower())
        yield from stream.decode(None)


def _as_displayed(picture: Any, stream: Any) -> np.ndarray:
    width = round(picture.width * (stream.sample_aspect_ratio or 1))
    rgb = picture.to_ndarray(format="rgb24", width=width)
    rgb = tone_mapped(rgb, stream.codec_context.color_trc)
    if (matrix := picture.side_data.get("DISPLAYMATRIX")) is not None:
        # It takes a pixel at (x, y) to (a x + c y, b x + d y): a turn, a mirroring or both.
        a, b, _, c, d = np.frombuffer(matrix, np.int32)[:5].tolist()
        if abs(b) > abs(a):
            rgb, a, d = rgb.swapaxes(0, 1), c, b
        rgb = rgb[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
    return np.ascontiguousarray(rgb)
