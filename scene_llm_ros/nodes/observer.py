"""`scene/observe`."""

import logging
from contextlib import ExitStack
from functools import partial
from typing import TypeAlias

import numpy as np

from scene_llm_ros.errors import SceneLlmError, UnknownObject, one_line
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.mapping.live.loop import MappingLoop, NoFrame
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.nodes import conversions
from scene_llm_ros.nodes.call_queue import CallQueue
from scene_llm_ros.nodes.camera import CameraInput
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import AnyFrame
from scene_llm_ros.srv import Observe

PATIENCE_S = 5.0  # how long to wait for the next frame

Reply: TypeAlias = Observe.Response
log = logging.getLogger(__name__)


class Observer:
    def __init__(
        self, node: WiredNode, undo: ExitStack, loop: MappingLoop, camera: CameraInput
    ) -> None:
        self._loop, self._camera, self.queue = loop, camera, CallQueue(node, undo)
        self.queue.serve(Observe, "scene/observe", self._respond)

    async def _respond(self, request: Observe.Request, response: Reply) -> Reply:
        try:
            if self._loop.snapshot.get(request.id) is None:
                raise UnknownObject(request.id)
            look = partial(self._look, request.id)
            return await self.queue.do(partial(self._loop.look, look, PATIENCE_S))
        except UnknownObject as error:
            return Reply(status=Reply.UNKNOWN_ID, message=str(error))
        except NoFrame:
            text = f"No frame came within {PATIENCE_S:g} s. {self._camera.problem}".strip()
            return Reply(status=Reply.NO_IMAGE, message=text)
        except SceneLlmError as error:
            return Reply(status=Reply.FAILED, message=str(error))
        except Exception as error:  # a failed inference must not end the node
            log.exception("Observing failed")
            return Reply(status=Reply.FAILED, message=f"Observing failed: {one_line(error)}.")

    def _look(self, object_id: int, frame: AnyFrame, mapper: Mapper) -> Reply:
        if (seen := mapper.observe(object_id, frame)) is None:
            text = f"{id_token(object_id)} is not visible: it is out of view, hidden or gone."
            return Reply(status=Reply.NOT_VISIBLE, message=text)
        assert isinstance(frame, Frame)
        header = conversions.header_message(self._camera.frame_id, frame.stamp_ns)
        points = transformed(self._camera.frame_from_optical, seen.points)
        ids = np.full(len(points), seen.id, np.uint32)
        return Reply(
            status=Reply.VISIBLE,
            message=f"{id_token(seen.id)} has {len(points)} points in view.",
            id=seen.id,
            score=seen.score,
            mask=conversions.image_message(seen.mask * np.uint8(255), "mono8", header),
            camera_info=conversions.camera_info_message(frame.camera, header),
            points=conversions.points_message(points, seen.colors, ids, header),
        )
