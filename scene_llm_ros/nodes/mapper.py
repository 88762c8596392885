"""The `mapper` node: it owns the camera and the memory."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from builtin_interfaces.msg import Time
from std_srvs.srv import Trigger

from scene_llm_ros.errors import SceneFileError, SceneLlmError
from scene_llm_ros.mapping.loop import QUIET_S, MappingLoop
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.mapping.resuming import CHECKING
from scene_llm_ros.memory.autosave import Autosave
from scene_llm_ros.memory.scene_dir import SceneDir
from scene_llm_ros.memory.scene_file import check_destination
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.nodes import names, parameters
from scene_llm_ros.nodes.camera import CameraInput
from scene_llm_ros.nodes.conversions import time_message
from scene_llm_ros.nodes.diagnostics import Diagnostics, Health
from scene_llm_ros.nodes.image_outputs import ImageOutputs
from scene_llm_ros.nodes.parameters import MapperNodeSettings
from scene_llm_ros.nodes.running import ManagedNode, run
from scene_llm_ros.nodes.scene_outputs import SceneOutputs
from scene_llm_ros.runtime.cores import give_way, keep_to_cores
from scene_llm_ros.sensors.volumes import read_volumes
from scene_llm_ros.settings import CameraSettings, MapperSettings, ModelSettings
from scene_llm_ros.srv import NamedScene

log = logging.getLogger("scene_llm_ros.nodes.mapper")


class MapperNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__(
            "mapper", CameraSettings, MapperNodeSettings, MapperSettings, ModelSettings
        )

    def load(self, undo: ExitStack) -> None:
        self._camera_settings = parameters.read(self, CameraSettings)
        read_volumes(self._camera_settings.ignored_volumes)  # refused before the models load
        self._settings = parameters.read(self, MapperNodeSettings)
        self._scenes = SceneDir(self._settings.scene_dir)
        start, models = self._saved_scene(), parameters.read(self, ModelSettings)
        keep_to_cores(models.threads)
        give_way(self._settings.niceness)
        self._mapper = Mapper(
            parameters.read(self, MapperSettings),
            models,
            live=True,
            frame_id=self._camera_settings.map_frame,
        )
        undo.callback(delattr, self, "_mapper")
        if start is not None:
            self._mapper.reset(start)
            log.info("Resuming with %d objects. %s", len(start.objects), _caveat(self._mapper))

    def _saved_scene(self) -> Snapshot | None:
        """A file that could not be saved over is refused now, and not after an hour's mapping."""
        if not (self._settings.autosave_s or self._settings.resume):
            return None
        path = self._scenes.destination(self._settings.scene)
        check_destination(path)
        return self._read(path.name) if self._settings.resume and path.exists() else None

    def connect(self, undo: ExitStack) -> None:
        idle = self.publisher(undo, Time, names.IDLE, 1)
        images = ImageOutputs(self, undo, lambda: loop.snapshot, lambda: camera.frame_id)

        def watch_player() -> None:
            """A player that waits for the mapper listens to `idle` until its last frame."""
            loop.more_to_come = idle.get_subscription_count() > 0

        loop = MappingLoop(
            self._mapper, images.publish, lambda stamp: idle.publish(time_message(stamp))
        )
        self.every(undo, QUIET_S / 4, watch_player)
        if self._settings.autosave_s:
            path = self._scenes.destination(self._settings.scene)
            undo.callback(Autosave(path, self._settings.autosave_s, lambda: loop.snapshot).stop)
        undo.callback(loop.stop)
        camera = CameraInput(self, undo, self._camera_settings, self._settings.best_effort, loop)
        Diagnostics(
            self, undo, "camera", lambda: Health(camera.problem, loop.caution, camera.topics)
        )
        SceneOutputs(
            self,
            undo,
            lambda: loop.snapshot,
            lambda: camera.frame_id,
            self._settings.max_cloud_points,
        )
        for kind, name, command in (
            (NamedScene, "scene/save", self._save),
            (NamedScene, "scene/load", self._load),
            (Trigger, "scene/reset", _reset),
        ):
            self.serve(undo, kind, name, partial(_respond, loop, command))
        log.info("Ready, on the %s back end", self._mapper.backend)

    def _save(self, request: NamedScene.Request, mapper: Mapper) -> str:
        snapshot = mapper.snapshot()
        return (
            f"Saved {len(snapshot.objects)} objects to {self._scenes.save(snapshot, request.name)}."
        )

    def _load(self, request: NamedScene.Request, mapper: Mapper) -> str:
        snapshot = self._read(request.name)
        mapper.reset(snapshot)
        return f"Loaded {len(snapshot.objects)} objects. {_caveat(mapper)}".strip()

    def _read(self, name: str) -> Snapshot:
        snapshot, frame_id = self._scenes.load(name), self._camera_settings.map_frame
        in_space = snapshot.encoders and not snapshot.is_video  # an object list names no frame
        if in_space and snapshot.frame_id != frame_id:
            raise SceneFileError(
                f"The scene is in the frame {snapshot.frame_id!r}, but map_frame is {frame_id!r}."
            )
        return replace(snapshot, frame_id=frame_id)


def _caveat(mapper: Mapper) -> str:
    return mapper.paused and (mapper.paused if mapper.snapshot().is_video else CHECKING)


def _reset(request: Trigger.Request, mapper: Mapper) -> str:
    mapper.reset()
    return "The memory is empty."


def _respond(
    loop: MappingLoop, command: Callable[[Any, Mapper], str], request: Any, response: Any
) -> Any:
    try:
        response.message = loop.call(partial(command, request))
        response.success = True
    except SceneLlmError as error:
        response.message = str(error)
    return response


if __name__ == "__main__":
    run(MapperNode)
