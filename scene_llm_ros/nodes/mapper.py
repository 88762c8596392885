"""The `mapper` node: it owns the camera and the memory."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack

from builtin_interfaces.msg import Time

from scene_llm_ros.mapping.live.loop import QUIET_S, MappingLoop
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.nodes import names, parameters
from scene_llm_ros.nodes.call_queue import CallQueue
from scene_llm_ros.nodes.camera import CameraInput
from scene_llm_ros.nodes.conversions import time_message
from scene_llm_ros.nodes.diagnostics import Diagnostics, Health, Rate, memory_mb
from scene_llm_ros.nodes.image_outputs import ImageOutputs
from scene_llm_ros.nodes.looking import LookServer
from scene_llm_ros.nodes.observer import Observer
from scene_llm_ros.nodes.parameters import MapperNodeSettings
from scene_llm_ros.nodes.running import TERMINATED, ManagedNode, run, until_shutdown
from scene_llm_ros.nodes.scene_outputs import SceneOutputs
from scene_llm_ros.nodes.scene_services import HELD, SceneServices, begin_with
from scene_llm_ros.nodes.scene_store import SceneStore
from scene_llm_ros.runtime.cores import give_way, keep_to_cores
from scene_llm_ros.sensors.volumes import read_volumes
from scene_llm_ros.settings import CameraSettings, MapperSettings, ModelSettings

log = logging.getLogger("scene_llm_ros.nodes.mapper")


class MapperNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__(
            "mapper", CameraSettings, MapperNodeSettings, MapperSettings, ModelSettings
        )

    def load(self, undo: ExitStack) -> None:
        # Validate all settings before the models load, which is slow.
        self._camera_settings = parameters.read(self, CameraSettings)
        read_volumes(self._camera_settings.ignored_volumes)
        self._settings = parameters.read(self, MapperNodeSettings)
        mapping, models = (
            parameters.read(self, MapperSettings),
            parameters.read(self, ModelSettings),
        )
        frame_id, namespace = self._camera_settings.map_frame, self.get_namespace()
        self._store = SceneStore(undo, self._settings, namespace, frame_id, TERMINATED.is_set)
        keep_to_cores(models.threads)
        give_way(self._settings.niceness)
        self._mapper = Mapper(mapping, models, live=True, frame_id=frame_id)
        undo.callback(delattr, self, "_mapper")
        loaded = begin_with(self._store.start, self._mapper)
        self._choice = self._store.choice(self._mapper)
        undo.callback(delattr, self, "_choice")
        if self._store.start.entries:
            log.info("Resuming. %s", loaded)

    def connect(self, undo: ExitStack) -> None:
        idle = self.publisher(undo, Time, names.IDLE, 1)
        images = ImageOutputs(self, undo, lambda: loop.snapshot, lambda: camera.frame_id)

        def watch_player() -> None:
            """A player that waits for the mapper listens to `idle` until its last frame."""
            loop.more_to_come = idle.get_subscription_count() > 0

        loop = MappingLoop(
            self._mapper,
            until_shutdown(images.publish),
            until_shutdown(lambda stamp: idle.publish(time_message(stamp))),
            self._choice,
        )
        self.every(undo, QUIET_S / 4, watch_player)
        self._store.keep(undo, lambda: loop.snapshot)
        undo.callback(loop.stop)
        camera = CameraInput(self, undo, self._camera_settings, self._settings.best_effort, loop)
        outputs = SceneOutputs(
            self,
            undo,
            lambda: loop.snapshot,
            lambda: camera.frame_id,
            loop.clock,
            self._settings.max_cloud_points,
        )
        LookServer(self, undo, loop, outputs.announce)
        queues = (
            SceneServices(self, undo, loop, self._store, outputs.announce).queue,
            Observer(self, undo, loop, camera).queue,
        )
        self._rates = Rate(), Rate(), Rate()
        Diagnostics(self, undo, "camera", lambda: self._camera_health(camera, loop))
        Diagnostics(self, undo, "mapping", lambda: self._mapping_health(loop, queues))
        Diagnostics(self, undo, "saving", self._store.health)
        log.info("Ready, on the %s back end", self._mapper.backend)

    def _camera_health(self, camera: CameraInput, loop: MappingLoop) -> Health:
        return Health(
            camera.problem,
            loop.clock.warning() or self._mapper.caution,
            {
                **camera.topics,
                "poses_from": camera.poses_from,
                "images": camera.images,
                "images_per_s": self._rates[0].of(camera.images),
                "dropped_images": max(camera.images - loop.frames, 0),
                "clock_jumps": loop.clock.jumps,
            },
        )

    def _mapping_health(self, loop: MappingLoop, queues: Sequence[CallQueue]) -> Health:
        mapper, (behind_s, dropped) = self._mapper, self._mapper.lag
        return Health(
            loop.problem,
            HELD * mapper.is_held or mapper.paused or max(queue.warning for queue in queues),
            {
                "backend": mapper.backend,
                "frames": loop.frames,
                "frames_per_s": self._rates[1].of(loop.frames),
                "keyframes": mapper.keyframes,
                "keyframes_per_s": self._rates[2].of(mapper.keyframes),
                "waiting_views": loop.snapshot.waiting_views,
                "behind_s": round(behind_s, 1),
                "dropped_views": dropped,
                "failures": mapper.failures + loop.failures,
                "objects": len(loop.snapshot.objects),
                "memory_mb": memory_mb(),
            },
        )


if __name__ == "__main__":
    run(MapperNode)
