"""Keeping the reasoner's replica up to date with the mapper."""

import logging
from contextlib import ExitStack
from itertools import accumulate, pairwise
from time import monotonic
from typing import Any

from scene_llm_ros.memory.codec import FORMAT_VERSION
from scene_llm_ros.memory.replica import Replica
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.running import LATCHED, ManagedNode
from scene_llm_ros.srv import FetchObjects

RETRY_S = 0.5
LOST_S = 10.0  # a reply that takes longer went down with its mapper

log = logging.getLogger(__name__)


class Replication:
    def __init__(self, node: ManagedNode, undo: ExitStack) -> None:
        self.replica = Replica()
        self.camera_frame = ""
        self._client = node.create_client(FetchObjects, names.FETCH)
        undo.callback(node.destroy_client, self._client)
        self._pending: Any = None
        self._asked_at = 0.0
        node.subscribe(undo, SceneObjectArray, names.OBJECTS, self._on_index, LATCHED)
        node.every(undo, RETRY_S, self._fetch)

    def _on_index(self, index: SceneObjectArray) -> None:
        self.camera_frame = index.camera_frame
        revisions = {entry.id: entry.revision for entry in (*index.objects, *index.landmarks)}
        self.replica.note_index(index.scene_id, index.revision, revisions)
        self._fetch()

    def _fetch(self) -> None:
        if self._pending is not None:
            if monotonic() - self._asked_at < LOST_S:
                return
            self._client.remove_pending_request(self._pending)
            self._pending = None
        wanted = self.replica.wanted()
        if wanted is not None and self._client.service_is_ready():
            self._asked_at = monotonic()
            self._pending = self._client.call_async(FetchObjects.Request(ids=wanted))
            self._pending.add_done_callback(self._on_batch)

    def _on_batch(self, future: Any) -> None:
        response = future.result()
        if response.format_version != FORMAT_VERSION:
            log.error("The mapper runs another release of scene_llm_ros. Install the same on both.")
            return
        self._pending = None
        data, ends = bytes(response.data), accumulate(response.lengths, initial=0)
        blobs = (data[start:end] for start, end in pairwise(ends))
        if self.replica.note_batch(response.scene, blobs):
            self._fetch()
