"""What the mapper publishes about its memory, each at its own pace and only on a change."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from importlib.util import find_spec
from operator import attrgetter

from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header, MultiArrayDimension, MultiArrayLayout, UInt8MultiArray
from visualization_msgs.msg import MarkerArray

from scene_llm_ros.mapping.clock import SceneClock
from scene_llm_ros.memory import codec
from scene_llm_ros.memory.replica import BATCH_OBJECTS
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.conversions import byte_field, cloud_message, header_message
from scene_llm_ros.nodes.markers import scene_markers
from scene_llm_ros.nodes.messages import index_message
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.srv import FetchObjects

INDEX_PERIOD_S = 0.25
DISPLAY_PERIOD_S = 1.0


class SceneOutputs:
    def __init__(
        self,
        node: WiredNode,
        undo: ExitStack,
        snapshot: Callable[[], Snapshot],
        camera_frame: Callable[[], str],
        clock: SceneClock,
        max_cloud_points: int,
    ) -> None:
        self._clock = clock
        self._camera_frame, self._max_cloud_points = camera_frame, max_cloud_points
        self._index = node.publisher(undo, SceneObjectArray, names.OBJECTS)
        self._markers = node.publisher(undo, MarkerArray, "scene/markers")
        self._cloud = node.publisher(undo, PointCloud2, "scene/cloud")
        self._ground = node.publisher(undo, UInt8MultiArray, names.GROUND)
        self._detections = None
        if find_spec("vision_msgs"):
            from vision_msgs.msg import Detection3DArray

            self._detections = node.publisher(undo, Detection3DArray, "scene/detections")
        self._indexed = snapshot()
        self._publish_ground(self._indexed)
        node.serve(undo, FetchObjects, names.FETCH, self._fetch)
        self.announce = _on_change(snapshot, self._publish_index)
        """Publishes the index now, if the scene has changed."""
        node.every(undo, INDEX_PERIOD_S, self.announce)
        node.every(undo, DISPLAY_PERIOD_S, _on_change(snapshot, self._publish_display))
        on_new_ground = _on_change(snapshot, self._publish_ground, lambda own: own.ground)
        node.every(undo, DISPLAY_PERIOD_S, on_new_ground)

    def _header(self, snapshot: Snapshot) -> Header:
        """Stamped on the camera's clock, since TF uses that one."""
        return header_message(snapshot.frame_id, max(snapshot.stamp_ns - self._clock.lead_ns, 0))

    def _publish_index(self, snapshot: Snapshot) -> None:
        if snapshot.scene_id != self._indexed.scene_id:
            # First, so that no answer lacks its approach poses.
            self._publish_ground(snapshot)
        self._indexed = snapshot
        header = self._header(snapshot)
        self._index.publish(index_message(snapshot, header, self._camera_frame()))

    def _publish_display(self, snapshot: Snapshot) -> None:
        header = self._header(snapshot)
        self._markers.publish(scene_markers(snapshot.present, header))
        self._cloud.publish(
            cloud_message((*snapshot.present, *snapshot.landmarks), header, self._max_cloud_points)
        )
        if self._detections is not None:
            from scene_llm_ros.nodes.detections import detections_message

            self._detections.publish(detections_message(snapshot.present, header))

    def _publish_ground(self, snapshot: Snapshot) -> None:
        layout = MultiArrayLayout(dim=[MultiArrayDimension(label=snapshot.scene_id)])
        data = byte_field(snapshot.ground.to_bytes())
        self._ground.publish(UInt8MultiArray(layout=layout, data=data))

    def _fetch(
        self, request: FetchObjects.Request, response: FetchObjects.Response
    ) -> FetchObjects.Response:
        """Serves the snapshot that was last indexed, so that objects and index agree."""
        entries = self._indexed.entries
        blobs = [
            codec.encode_object(entries[key])
            for key in request.ids[:BATCH_OBJECTS]
            if key in entries
        ]
        response.format_version = codec.FORMAT_VERSION
        response.scene = codec.encode_header(replace(self._indexed, lessons=(), forgotten=()))
        response.data = byte_field(b"".join(blobs))
        response.lengths = [len(blob) for blob in blobs]
        return response


def _on_change(
    latest: Callable[[], Snapshot],
    publish: Callable[[Snapshot], None],
    watched: Callable[[Snapshot], object] = attrgetter("revision"),
) -> Callable[[], None]:
    published = None

    def check() -> None:
        nonlocal published
        snapshot = latest()
        if (snapshot.scene_id, watched(snapshot)) != published:
            published = snapshot.scene_id, watched(snapshot)
            publish(snapshot)

    return check
