"""Keeping the reasoner's replica up to date with the mapper."""

import logging
import threading
from contextlib import ExitStack
from dataclasses import replace
from itertools import accumulate, pairwise
from time import monotonic
from typing import Any

from std_msgs.msg import UInt8MultiArray

from scene_llm_ros.memory.codec import FORMAT_VERSION
from scene_llm_ros.memory.ground import Ground
from scene_llm_ros.memory.replica import Replica
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.wiring import LATCHED, WiredNode
from scene_llm_ros.srv import FetchObjects

RETRY_S = 0.5
CATCHING_UP_S = 0.25
LOST_S = 10.0  # if a reply takes longer, the mapper is assumed to have died

log = logging.getLogger(__name__)


class Replication:
    def __init__(self, node: WiredNode, undo: ExitStack) -> None:
        self._replica, self._ground = Replica(), ("", Ground())
        self.camera_frame = self._scene_id = ""
        self._client = node.create_client(FetchObjects, names.FETCH)
        undo.callback(node.destroy_client, self._client)
        self._pending: Any = None
        self._asked_at, self._is_current = 0.0, threading.Event()
        node.subscribe(undo, SceneObjectArray, names.OBJECTS, self._on_index, LATCHED)
        node.subscribe(undo, UInt8MultiArray, names.GROUND, self._on_ground, LATCHED)
        node.every(undo, RETRY_S, self._fetch)

    @property
    def snapshot(self) -> Snapshot:
        """Any thread may take it."""
        snapshot, (scene_id, ground) = self._replica.snapshot, self._ground
        return replace(snapshot, ground=ground) if scene_id == snapshot.scene_id else snapshot

    def caught_up(self) -> Snapshot:
        """Like `snapshot`, but waits briefly for a pending update. Call it from another thread."""
        self._is_current.wait(CATCHING_UP_S)
        return self.snapshot

    @property
    def has_mapper(self) -> bool:
        return bool(self._client.service_is_ready())

    def _on_ground(self, message: UInt8MultiArray) -> None:
        self._ground = message.layout.dim[0].label, Ground.from_bytes(bytes(message.data))

    def _on_index(self, index: SceneObjectArray) -> None:
        if index.scene_id != self._scene_id:  # any pending request is for the old scene
            self._scene_id, self._asked_at = index.scene_id, -LOST_S
        self.camera_frame = index.camera_frame
        revisions = {entry.id: entry.revision for entry in (*index.objects, *index.landmarks)}
        self._replica.note_index(index.scene_id, index.revision, revisions)
        self._fetch()

    def _fetch(self) -> None:
        if self._pending is not None:
            if monotonic() - self._asked_at < LOST_S:
                return
            self._client.remove_pending_request(self._pending)
            self._pending = None
        wanted = self._replica.wanted()
        fetches = wanted is not None and self._client.service_is_ready()
        (self._is_current.clear if fetches else self._is_current.set)()
        if fetches:
            self._asked_at = monotonic()
            self._pending = self._client.call_async(FetchObjects.Request(ids=wanted))
            self._pending.add_done_callback(self._on_batch)

    def _on_batch(self, future: Any) -> None:
        if (response := future.result()) is None or future is not self._pending:
            # The request was abandoned.
            return
        if response.format_version != FORMAT_VERSION:
            log.error("The mapper runs another release of scene_llm_ros. Install the same on both.")
            return
        self._pending = None
        data, ends = bytes(response.data), accumulate(response.lengths, initial=0)
        blobs = (data[start:end] for start, end in pairwise(ends))
        if self._replica.note_batch(response.scene, blobs):
            self._fetch()
