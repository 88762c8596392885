"""The public Python names. Everything else in the package is private."""

from scene_llm_ros.errors import (
    InputError,
    ModelError,
    SceneFileError,
    SceneLlmError,
    SettingsError,
)
from scene_llm_ros.geometry.camera import Camera
from scene_llm_ros.inputs.recording import open_recording
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.dialogue.conversation import Conversation
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import Request
from scene_llm_ros.mapping.mapper import Mapper
from scene_llm_ros.mapping.rgbd.relocalising.comparing import Comparison, compare_scenes
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.scene_file import save_scene
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.occupancy import OccupancyGrid
from scene_llm_ros.odometry.odometry import Odometry
from scene_llm_ros.rooms.loading import load_scene
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import (
    ApproachSettings,
    CameraSettings,
    MapperSettings,
    ModelSettings,
    ReasonerSettings,
    RecordingSettings,
)

__all__ = [
    "Answer",
    "ApproachSettings",
    "Camera",
    "CameraSettings",
    "Comparison",
    "Conversation",
    "Frame",
    "InputError",
    "Mapper",
    "MapperSettings",
    "ModelError",
    "ModelSettings",
    "ObjectSummary",
    "OccupancyGrid",
    "Odometry",
    "Reasoner",
    "ReasonerSettings",
    "Recording",
    "RecordingSettings",
    "Request",
    "SceneFileError",
    "SceneLlmError",
    "SceneObject",
    "SettingsError",
    "Snapshot",
    "Status",
    "VideoFrame",
    "compare_scenes",
    "load_scene",
    "open_recording",
    "save_scene",
]
