"""The memory of an RGB-D scene, and the components that update it."""

from dataclasses import replace

from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.rgbd.backlog import Backlog
from scene_llm_ros.mapping.rgbd.changes import ChangeDetector
from scene_llm_ros.mapping.rgbd.coverage import Coverage
from scene_llm_ros.mapping.rgbd.history import KeyframeHistory
from scene_llm_ros.mapping.rgbd.id_assignment import IdAssigner
from scene_llm_ros.mapping.rgbd.keyframe_queue import KeyframeQueue
from scene_llm_ros.mapping.rgbd.landmarks import Landmarks
from scene_llm_ros.mapping.rgbd.loop_closure import LoopClosure
from scene_llm_ros.mapping.rgbd.occupancy import OccupancyMapper
from scene_llm_ros.mapping.rgbd.parts import Parts
from scene_llm_ros.mapping.rgbd.people import People
from scene_llm_ros.mapping.rgbd.reidentification import Reidentifier
from scene_llm_ros.mapping.rgbd.room_assignment import RoomAssigner
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.settings import MapperSettings
from scene_llm_ros.tracking.tracker import Tracker


class RgbdState:
    def __init__(self, start: Snapshot, networks: Networks, settings: MapperSettings) -> None:
        effort, vocabulary = EFFORTS[settings.quality], networks.vocabulary
        self.memory = memory = SceneMemory(start)
        self.tracker = Tracker(memory, settings.views_per_object, vocabulary)
        self.landmarks = Landmarks(memory)
        self.parts = Parts(memory, vocabulary)
        self.people = People(memory)
        self.rooms = RoomAssigner(memory, vocabulary)
        self.changes = ChangeDetector(memory)
        self.occupancy = OccupancyMapper(start.ground)
        self.coverage = Coverage()
        self.history = KeyframeHistory(start.depth_views)
        backlog = Backlog(self.coverage, 1e6 * settings.backlog_mb)
        self.loops = LoopClosure(memory, self.occupancy, (backlog, self.history))
        novelty = settings.keyframe_novelty * effort.novelty
        self.queue = KeyframeQueue(novelty, self.coverage, backlog, self.history, self.loops)
        self.reidentifier = Reidentifier(memory, self.tracker, self.history, self.loops.relocations)
        self.ids = IdAssigner(
            memory, self.tracker, networks.namer, self.landmarks, self.reidentifier, effort
        )

    def snapshot(self) -> Snapshot:
        return replace(
            self.memory.snapshot(),
            ground=self.occupancy.ground,
            depth_views=self.history.stored,
            waiting_views=self.queue.count(is_naming=bool(self.ids.unnamed)),
        )
