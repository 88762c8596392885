"""Objects as RViz markers: an outline and a label for each."""

from collections.abc import Iterable

from geometry_msgs.msg import Point, Pose, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.nodes.conversions import xyzw
from scene_llm_ros.view.palette import HIGHLIGHT, color_of
from scene_llm_ros.view.shapes import box_edges


def markers_message(
    entries: Iterable[SceneObject], header: Header, highlighted: bool = False
) -> MarkerArray:
    """Complete in itself, since a late subscriber gets only the last one."""
    # RViz refuses a repeated namespace and ID, so the DELETEALL has a namespace of its own.
    markers = [Marker(header=header, action=Marker.DELETEALL)]
    line_m, text_m = (0.015, 0.12) if highlighted else (0.005, 0.06)
    for entry in (entry for entry in entries if entry.has_geometry):
        red, green, blue = HIGHLIGHT if highlighted else color_of(entry.id)
        common = {
            "header": header,
            "id": (entry.id + 2**31) % 2**32 - 2**31,  # a marker's ID is signed
            "color": ColorRGBA(r=red, g=green, b=blue, a=1.0),
        }
        ends = [xyzw(Point, end) for end in box_edges(entry.oriented_box).reshape(-1, 3)]
        above = (*entry.box.center[:2], entry.box.high[2] + text_m * (1.5 if highlighted else 0.7))
        markers += [
            Marker(
                ns="boxes", type=Marker.LINE_LIST, scale=Vector3(x=line_m), points=ends, **common
            ),
            Marker(
                ns="labels",
                type=Marker.TEXT_VIEW_FACING,
                scale=Vector3(z=text_m),
                pose=Pose(position=xyzw(Point, above)),
                text=f"{entry.id} {entry.label}",
                **common,
            ),
        ]
    return MarkerArray(markers=markers)
