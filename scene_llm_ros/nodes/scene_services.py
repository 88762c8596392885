"""The services that change the mapper's scene, or store it."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from std_srvs.srv import Trigger

from scene_llm_ros.errors import SceneLlmError, one_line
from scene_llm_ros.mapping.live.loop import MappingLoop
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.mapping.rgbd.relocalising.search import CHECKING
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.call_queue import CallQueue
from scene_llm_ros.nodes.messages import CORRECTIONS
from scene_llm_ros.nodes.scene_store import SceneStore
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.srv import NamedScene

HELD = "Mapping is paused by request. scene/resume carries on."

log = logging.getLogger(__name__)


class SceneServices:
    def __init__(
        self,
        node: WiredNode,
        undo: ExitStack,
        loop: MappingLoop,
        store: SceneStore,
        announce: Callable[[], None],
    ) -> None:
        self._announce = announce
        self._loop, self._store, self.queue = loop, store, CallQueue(node, undo)
        self._offer(NamedScene, names.SAVE, self._save)
        self._offer(NamedScene, "scene/load", self._load)
        self._offer(Trigger, "scene/reset", lambda _: loop.call(_reset))
        self._offer(Trigger, names.PAUSE, lambda _: loop.call(partial(_hold, True)))
        self._offer(Trigger, names.RESUME, lambda _: loop.call(partial(_hold, False)))
        for method, kind in CORRECTIONS.items():
            self._offer(kind, f"scene/{method}", partial(self._correct, method))

    def _offer(self, kind: Any, name: str, command: Callable[[Any], str]) -> None:
        async def respond(request: Any, response: Any) -> Any:
            try:
                response.message = await self.queue.do(partial(command, request))
                response.success = True
                self._announce()  # so that the caller's next question sees the change
            except SceneLlmError as error:
                response.message = str(error)
            except Exception as error:  # a fault of ours must not end the node
                log.exception("%s failed", name)
                response.message = f"It failed: {one_line(error)}."
            return response

        self.queue.serve(kind, name, respond)

    def _save(self, request: NamedScene.Request) -> str:
        snapshot = self._loop.call(Mapper.snapshot)
        path = self._store.scenes.save(snapshot, request.name)
        return f"Saved {len(snapshot.objects)} objects to {path}."

    def _load(self, request: NamedScene.Request) -> str:
        return self._loop.call(partial(begin_with, self._store.read(request.name)))

    def _correct(self, method: str, request: Any) -> str:
        """The correction is saved before the caller gets its reply."""
        values = [getattr(request, field) for field in request.get_fields_and_field_types()]
        done = self._loop.call(lambda mapper: getattr(mapper.corrections, method)(*values))
        log.info("%s", done)
        return f"{done} {self._store.save_now()}".strip()


def begin_with(snapshot: Snapshot, mapper: Mapper) -> str:
    mapper.reset(snapshot)
    caveat = mapper.paused and (mapper.paused if snapshot.is_video else CHECKING)
    return f"Loaded {len(snapshot.objects)} objects. {caveat}".strip()


def _reset(mapper: Mapper) -> str:
    mapper.reset()
    return "The memory is empty."


def _hold(is_held: bool, mapper: Mapper) -> str:
    mapper.is_held = is_held
    log.info("%s", text := HELD if is_held else "Mapping carries on.")
    return text
