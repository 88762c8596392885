"""Objects as RViz markers. Each array is complete, since a late subscriber gets only the last."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from geometry_msgs.msg import Point, Pose, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.nodes.conversions import pose_message, xyzw
from scene_llm_ros.view.captions import Caption, caption_of, placed_captions
from scene_llm_ros.view.palette import HIGHLIGHT, color_of, paler
from scene_llm_ros.view.shapes import box_edges

LINE_M, LIT_LINE_M = 0.005, 0.02
SPACE = 0.3  # relative to the text's height. By default RViz draws a space over a metre wide
ARROW_M = (0.35, 0.05, 0.05)


def scene_markers(entries: Sequence[SceneObject], header: Header) -> MarkerArray:
    entries = [entry for entry in entries if entry.has_geometry]
    captions, markers = placed_captions(entries), [_clearing(header)]
    for entry in entries:
        caption = captions[entry.id]
        markers.append(_outline(entry, LINE_M, color_of(entry.id), header))
        x, y, z = caption.position  # a line leads up to it, since it may have been raised
        markers[-1].points += [
            xyzw(Point, (x, y, own)) for own in (entry.box.high[2], z - caption.height_m / 2)
        ]
        markers.append(_text(entry, caption, paler(color_of(entry.id)), header))
    return MarkerArray(markers=markers)


def answer_markers(
    entries: Sequence[SceneObject], poses: Sequence[Sequence[float]], header: Header
) -> MarkerArray:
    markers = [_clearing(header)]
    for entry in (entry for entry in entries if entry.has_geometry):
        markers.append(_outline(entry, LIT_LINE_M, HIGHLIGHT, header))
        markers.append(_text(entry, caption_of(entry, lit=True), HIGHLIGHT, header))
    for number, pose in enumerate(poses):
        look = {"type": Marker.ARROW, "scale": xyzw(Vector3, ARROW_M), "pose": pose_message(pose)}
        markers.append(_marker("approach", number, HIGHLIGHT, header, **look))
        markers[-1].color.a = 0.4 if number else 1.0
    return MarkerArray(markers=markers)


def _clearing(header: Header) -> Marker:
    """A DELETEALL marker. Its namespace is empty, since RViz refuses a repeated namespace
    and ID."""
    return Marker(header=Header(frame_id=header.frame_id), action=Marker.DELETEALL)


def _outline(entry: SceneObject, line_m: float, rgb: Sequence[float], header: Header) -> Marker:
    ends = [xyzw(Point, end) for end in box_edges(entry.oriented_box).reshape(-1, 3)]
    look = {"type": Marker.LINE_LIST, "scale": Vector3(x=line_m), "points": ends}
    return _marker("boxes", entry.id, rgb, header, **look)


def _text(entry: SceneObject, caption: Caption, rgb: Sequence[float], header: Header) -> Marker:
    # RViz draws a string byte by byte.
    text = unicodedata.normalize("NFKD", caption.text).encode("ascii", "ignore").decode()
    return _marker(
        "labels",
        entry.id,
        rgb,
        header,
        type=Marker.TEXT_VIEW_FACING,
        scale=Vector3(x=SPACE * caption.height_m, z=caption.height_m),
        pose=Pose(position=xyzw(Point, caption.position)),
        text=text,
    )


def _marker(ns: str, key: int, rgb: Sequence[float], header: Header, **look: Any) -> Marker:
    """The marker has no stamp, so that RViz draws it even without TF for that moment."""
    red, green, blue = rgb
    return Marker(
        header=Header(frame_id=header.frame_id),
        ns=ns,
        id=(key + 2**31) % 2**32 - 2**31,  # a marker's ID is signed
        color=ColorRGBA(r=red, g=green, b=blue, a=1.0),
        **look,
    )
