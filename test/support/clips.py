"""Videos and video scenes, made from a real picture or from rectangles."""

from fractions import Fraction

import av
import numpy as np

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.footage import Footage, MaskFrame
from scene_llm_ros.memory.objects import View
from scene_llm_ros.memory.video_masks import VideoMask

SECOND = 10**9
SHAPE = (240, 320)


def write_video(path, pictures, times_ms=None, codec="libx264", **options):
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, rate=10, options={"crf": "12", "g": "5", "bf": "0"})
        stream.height, stream.width = pictures[0].shape[:2]
        stream.pix_fmt, stream.codec_context.time_base = "yuv420p", Fraction(1, 1000)
        for index, rgb in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), format="rgb24")
            frame.pts = times_ms[index] if times_ms else 100 * index
            frame.time_base = Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def rectangle(left, top, right, bottom):
    mask = np.zeros(SHAPE, bool)
    mask[top:bottom, left:right] = True
    return mask


def scene_of(things):
    """Each thing is an ID, a label, a colour and, by second, its box. Earlier ones are in front."""
    seconds = sorted({second for *_, boxes in things for second in boxes})
    labels = {second: np.zeros(SHAPE, np.uint8) for second in seconds}
    for label, (*_, boxes) in reversed(list(enumerate(things, 1))):
        for second, box in boxes.items():
            labels[second][rectangle(*box)] = label
    entries = {}
    for label, (key, name, rgb, boxes) in enumerate(things, 1):
        firsts = [second for second in boxes if second - 1 not in boxes]
        lasts = [second for second in boxes if second + 1 not in boxes]
        entries[key] = SceneObject(
            key,
            name,
            Box((0, 0, 0), (0, 0, 0)),
            has_geometry=False,
            sightings=len(boxes),
            last_seen_ns=lasts[-1] * SECOND,
            views=(View(firsts[0] * SECOND, 1.0, b""),),
            video_masks=tuple(VideoMask.of(s * SECOND, labels[s] == label, "box") for s in boxes),
            spans=tuple((a * SECOND, b * SECOND) for a, b in zip(firsts, lasts, strict=True)),
            pixels=np.full((4, 3), rgb, np.uint8),
        )
    frames = tuple(MaskFrame.of(s * SECOND, (640, 480), list(entries), labels[s]) for s in seconds)
    footage = Footage(frames, {key: key for key in entries})
    return Snapshot(entries, stamp_ns=seconds[-1] * SECOND, is_video=True, footage=footage)


def during(seconds, box):
    return dict.fromkeys(seconds, box)


DESK = scene_of(
    [
        (1, "mug", (200, 20, 20), during([0, 1, 2, 65, 66], (60, 110, 80, 135))),
        (2, "mug", (20, 40, 200), during([0, 1, 2], (230, 105, 250, 130))),
        (3, "laptop", (90, 90, 90), during([0, 1, 2], (160, 80, 220, 135))),
        (4, "backpack", (20, 20, 20), during([0, 1, 2], (120, 185, 160, 235))),
        (5, "table", (150, 100, 50), during([0, 1, 2, 65, 66], (30, 115, 290, 165))),
        (6, "picture", (230, 230, 230), during([0, 1, 2], (100, 10, 180, 60))),
        (7, "chair", (20, 160, 40), during([30], (100, 100, 180, 220))),
        (8, "stool", (200, 200, 20), during([65, 66], (180, 70, 230, 120))),  # behind the table
    ]
)
