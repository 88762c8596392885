"""A video's own frames with its masks drawn on them, and an answer lit up."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.files import replacing
from scene_llm_ros.geometry.images import from_jpeg, resized
from scene_llm_ros.inputs.recording import open_recording
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.settings import CameraSettings
from scene_llm_ros.view.overlay import draw_overlay

SUFFIXES = (".png", ".jpg", ".jpeg")
VIDEO_SUFFIXES = (".mp4", ".mkv", ".mov")
LONGEST_PX = 1280
TICK = Fraction(1, 90_000)


def best_picture(snapshot: Snapshot, lit: Collection[int]) -> np.ndarray | None:
    """The keyframe that shows the first of `lit` best or, with none, the most objects."""
    if not (pictures := snapshot.footage.pictures):
        return None
    shown = {
        stamp: {
            e.id: video_mask for e in snapshot.objects if (video_mask := e.video_mask_at(stamp))
        }
        for stamp in pictures
    }
    firsts = [entry.best_video_mask.stamp_ns for key in lit if (entry := snapshot.get(key))][:1]
    stamp = max(pictures, key=lambda own: (own in firsts, len(shown[own])))
    masks = {key: video_mask.mask for key, video_mask in shown[stamp].items()}
    return draw_overlay(from_jpeg(pictures[stamp]), masks, snapshot, lit)


def save_footage(snapshot: Snapshot, path: Path, lit: Collection[int], source: str | None) -> None:
    """A picture or a video, by the name of `path`. A video takes the frames from `source`."""
    try:
        if path.suffix.lower() in VIDEO_SUFFIXES:
            _save_video(_overlays(snapshot, lit, source or snapshot.footage.source, path), path)
        elif path.suffix.lower() not in SUFFIXES:
            names = ", ".join(SUFFIXES + VIDEO_SUFFIXES)
            raise InputError(f"Cannot write {path}: its name must end in one of {names}.")
        elif (picture := best_picture(snapshot, lit)) is None:
            raise InputError("No object was found in the video, so there is no picture to draw.")
        else:
            with replacing(path) as draft:
                draft.write_bytes(cv2.imencode(path.suffix, picture[..., ::-1])[1])
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or one_line(error)}.") from error


def _overlays(
    snapshot: Snapshot, lit: Collection[int], source: str, output: Path
) -> Iterator[tuple[int, np.ndarray]]:
    if not source or not Path(source).expanduser().exists():
        lacking = f"{source} is not there" if source else "The scene does not name its video"
        raise InputError(f"{lacking}. Give the one that was mapped with --video.")
    if output.exists() and output.samefile(Path(source).expanduser()):
        raise InputError(f"{output} is the video that was mapped. Choose another name.")
    footage = snapshot.footage
    recording = open_recording(source, camera=CameraSettings(video_topic=footage.topic))
    by_stamp = {masks.stamp_ns: masks for masks in footage.frames}
    complete = len(by_stamp) == len(recording)  # a live mapper may have skipped some
    for index, frame in enumerate(recording):
        masks = (
            footage.frames[min(index, len(by_stamp) - 1)]
            if complete
            else by_stamp.get(frame.stamp_ns)
        )
        if masks is None:
            continue
        if masks.size_px != frame.rgb.shape[1::-1]:
            raise InputError(f"{source} is not the video that was mapped: its size differs.")
        scale = min(LONGEST_PX / max(masks.size_px), 1)
        rgb = resized(frame.rgb, *(max(round(side * scale / 2), 1) * 2 for side in masks.size_px))
        yield masks.stamp_ns, draw_overlay(rgb, footage.masks_in(masks), snapshot, lit)


def _padded(rgb: np.ndarray, width: int, height: int) -> np.ndarray:
    """Photos differ in shape, and a video's frames cannot."""
    if rgb.shape[:2] == (height, width):
        return rgb
    return np.asarray(ImageOps.pad(Image.fromarray(rgb), (width, height)))


def _save_video(frames: Iterator[tuple[int, np.ndarray]], path: Path) -> None:
    import av

    if (first := next(frames, None)) is None:
        raise InputError("That is not the video that was mapped: it has none of its frames.")
    with replacing(path) as draft, draft.open("wb") as file, av.open(file, "w") as container:
        stream = container.add_stream("libx264", options={"preset": "veryfast"})
        stream.height, stream.width = first[1].shape[:2]
        stream.pix_fmt, stream.codec_context.time_base = "yuv420p", TICK
        for stamp_ns, rgb in chain([first], frames):
            fitted = _padded(rgb, stream.width, stream.height)
            picture = av.VideoFrame.from_ndarray(fitted, format="rgb24")
            picture.pts, picture.time_base = round((stamp_ns - first[0]) / 1e9 / TICK), TICK
            container.mux(stream.encode(picture))
        container.mux(stream.encode(None))
