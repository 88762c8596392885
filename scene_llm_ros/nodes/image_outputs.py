"""What the mapper publishes about each frame: its masks, and a picture of them."""

from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic

import numpy as np
from sensor_msgs.msg import Image

import scene_llm_ros.msg as msg
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.conversions import header_message, image_message
from scene_llm_ros.nodes.wiring import LATCHED, WiredNode
from scene_llm_ros.sensors.video_frame import AnyFrame
from scene_llm_ros.view.footage import best_picture
from scene_llm_ros.view.overlay import draw_overlay, id_image

STILL_PERIOD_S = 0.5
STOPPED_S = 2.0
HOLD_S = 3.0  # how long the picture of an answer that is out of view replaces the live one


class ImageOutputs:
    """Nothing is drawn for a topic that has no subscriber."""

    def __init__(
        self,
        node: WiredNode,
        undo: ExitStack,
        snapshot: Callable[[], Snapshot],
        camera_frame: Callable[[], str],
    ) -> None:
        self._snapshot, self._camera_frame = snapshot, camera_frame
        self._overlay = node.publisher(undo, Image, "scene/overlay", 1)
        self._masks = node.publisher(undo, Image, "scene/masks", 1)
        self._highlighted: list[int] = []
        self._in_view: set[int] = set()
        self._scene_id, self._frame_at, self._held_until = "", -np.inf, -np.inf
        node.subscribe(undo, msg.Answer, names.ANSWER, self._on_answer, LATCHED)
        node.every(undo, STILL_PERIOD_S, self._publish_still)

    def publish(self, frame: AnyFrame, masks: dict[int, np.ndarray]) -> None:
        self._in_view, self._frame_at = set(masks), monotonic()
        header = header_message(self._camera_frame(), frame.stamp_ns)
        if self._masks.get_subscription_count():
            ids = id_image(masks, (frame.rgb.shape[1], frame.rgb.shape[0]))
            self._masks.publish(image_message(ids, "32SC1", header))
        if self._overlay.get_subscription_count() and monotonic() > self._held_until:
            snapshot = self._snapshot()
            picture = draw_overlay(frame.rgb, masks, snapshot, self._highlighted_in(snapshot))
            self._overlay.publish(image_message(picture, "rgb8", header))

    def _on_answer(self, answer: msg.Answer) -> None:
        snapshot = self._snapshot()
        self._highlighted, self._scene_id = (
            [entry.id for entry in answer.objects],
            snapshot.scene_id,
        )
        unseen = (
            snapshot.is_video and self._highlighted and self._in_view.isdisjoint(self._highlighted)
        )
        self._held_until = monotonic() + HOLD_S if unseen else -np.inf
        self._publish_still()

    def _highlighted_in(self, snapshot: Snapshot) -> list[int]:
        return self._highlighted if snapshot.scene_id == self._scene_id else []

    def _publish_still(self) -> None:
        """A video's best picture of the answer, when the live one cannot show it."""
        wanted = monotonic() < self._held_until or monotonic() - self._frame_at > STOPPED_S
        if wanted and self._overlay.get_subscription_count():
            snapshot = self._snapshot()
            if (picture := best_picture(snapshot, self._highlighted_in(snapshot))) is not None:
                header = header_message(self._camera_frame(), snapshot.stamp_ns)
                self._overlay.publish(image_message(picture, "rgb8", header))
