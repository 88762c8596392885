"""Every setting. The command line, the ROS parameters and the reference page come from these."""

import math
from dataclasses import Field, dataclass, field, fields
from typing import Any

from scene_llm_ros.errors import SettingsError

REASONERS = ("auto", "geometric", "tokens", "chat")


def setting(
    default: Any,
    description: str,
    *,
    low: float | None = None,
    high: float = math.inf,
    choices: tuple[str, ...] = (),
) -> Any:
    """A dataclass field that explains itself and knows its range."""
    metadata = {"description": description, "low": low, "high": high, "choices": choices}
    return field(default=default, metadata=metadata)


def allowed(item: Field[Any]) -> str:
    """What may follow "it must be". Empty if any value of its type will do."""
    low, high, choices = (item.metadata[key] for key in ("low", "high", "choices"))
    if low is None:
        return f"one of {', '.join(choices)}" * bool(choices)
    return f"at least {low}" if high == math.inf else f"from {low} to {high}"


@dataclass(frozen=True)
class Settings:
    """Checks each field against the range that it declares."""

    def __post_init__(self) -> None:
        for item in fields(self):
            value = getattr(self, item.name)
            low, high, choices = (item.metadata[key] for key in ("low", "high", "choices"))
            if low is not None and not (low <= value <= high and value != math.inf):
                raise SettingsError(f"{item.name} is {value}; it must be {allowed(item)}.")
            if choices and value not in choices:
                raise SettingsError(f"{item.name} is {value!r}; choose from {', '.join(choices)}.")


@dataclass(frozen=True)
class ModelSettings(Settings):
    """How networks run, and the encoder and the words that the mapper and the reasoner share."""

    image_text_encoder: str = setting(
        "google/siglip-base-patch16-224",
        "SigLIP model that names objects and matches words: a Hugging Face name or a folder.",
    )
    vocabulary: str = setting(
        "", "A YAML file of things to add to the vocabulary, or to change in it."
    )
    backend: str = setting(
        "auto",
        "cpu is ONNX Runtime, cuda is PyTorch, and tensorrt is FP16 engines. auto takes the last "
        "of these that works.",
        choices=("auto", "cpu", "cuda", "tensorrt"),
    )
    int8: bool = setting(
        True,
        "On the CPU, run the transformers in 8 bits. Without it they are exact, larger and slower.",
    )
    threads: int = setting(
        0, "How many cores to use, so that the rest are left to navigation. 0 uses all.", low=0
    )
    cache_dir: str = setting(
        "",
        "Folder for exported networks, engines and label embeddings. Empty means "
        "$SCENE_LLM_CACHE, or else ~/.cache/scene_llm_ros.",
    )


@dataclass(frozen=True)
class ReasonerSettings(Settings):
    """What questions are read with."""

    sentence_encoder: str = setting(
        "sentence-transformers/all-MiniLM-L6-v2",
        "Sentence-Transformers model that matches needs by meaning: a name or a folder.",
    )
    auto_uses_tokens: bool = setting(
        True, "Let auto consult the token model. Without it, auto is quicker and right less often."
    )
    checkpoint: str = setting("", "Folder of a trained token model. Empty means the shipped one.")
    base_model: str = setting(
        "", "Folder that holds the checkpoint's language model. Empty takes the name in it."
    )
    point_encoder: str = setting(
        "",
        "ONNX file that gives each object's 3D feature, from (batch, points, 6) float32 to "
        "(batch, width). Empty means the shipped one.",
    )
    vision_model: str = setting(
        "HuggingFaceTB/SmolVLM-500M-Instruct",
        "SmolVLM model that looks at objects' views, for questions about looks, text and state: a "
        "name or a folder. Empty turns that off.",
    )
    vqa_model: str = setting(
        "Salesforce/blip-vqa-base",
        "BLIP model that is asked before `vision_model`, except about print. Empty skips it.",
    )
    chat_url: str = setting(
        "",
        "Base URL of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1. Empty turns "
        "the chat reasoner off. The key, if any, is read from $SCENE_LLM_CHAT_KEY.",
    )
    chat_model: str = setting("", "The model to ask that server for. Empty takes its first.")
    chat_timeout_s: float = setting(
        10.0, "How long the server may take. Raising it suits a slower model.", low=0.1, high=600.0
    )


@dataclass(frozen=True)
class ApproachSettings(Settings):
    """The robot that approach poses are for."""

    robot_radius_m: float = setting(
        0.3, "It needs this much room to stand and to pass.", low=0.01, high=5.0
    )
    robot_height_m: float = setting(
        1.4, "It passes under what is higher than this.", low=0.1, high=10.0
    )
    reach_m: float = setting(
        1.0,
        "The farthest that its middle may be from the object's nearest part, seen from above. "
        "Raising it gives poses for more objects.",
        low=0.1,
        high=10.0,
    )
    occupied_from: int = setting(
        65,
        "The least value of an occupied cell in an occupancy grid. Use 100 for a Nav2 costmap, "
        "whose obstacles are inflated already.",
        low=1,
        high=100,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.reach_m < self.robot_radius_m + 0.15:
            raise SettingsError(
                f"reach_m is {self.reach_m}; it must exceed robot_radius_m by 0.15 or more."
            )


@dataclass(frozen=True)
class CameraSettings(Settings):
    """Which messages make a frame, live or from a bag."""

    camera: str = setting(
        "realsense",
        "Whose topics to use, where they are not given. A bag's are found whatever this is.",
        choices=("realsense", "zed", "oak", "orbbec", "gazebo"),
    )
    color_topic: str = setting("", "Colour images, raw or compressed.")
    depth_topic: str = setting("", "Depth images, raw or compressed, and aligned to colour or not.")
    camera_info_topic: str = setting(
        "", "The colour camera's calibration. Empty means the camera_info beside its images."
    )
    depth_info_topic: str = setting("", "The same for depth. Aligned depth needs none.")
    video_topic: str = setting(
        "", "Colour images to map as plain video. With it, the topics above are not used."
    )
    map_frame: str = setting("map", "The fixed TF frame that objects are kept in. Its z is up.")
    odom_frame: str = setting(
        "odom", "When its pose in the map is corrected, objects follow. TF need not have it."
    )
    camera_frame: str = setting(
        "", "The colour camera's TF frame, if its images are not stamped with it."
    )
    image_axes: str = setting(
        "auto",
        "Those of that frame: optical has z ahead, and body has x ahead. auto refuses a body "
        "frame, except from Gazebo.",
        choices=("auto", "optical", "body"),
    )
    fixed_camera: bool = setting(
        False, "The camera never moves. If nothing gives its pose, depth says which way is up."
    )
    odometry: str = setting(
        "auto",
        "When to work the camera's poses out from its pictures. auto: if nothing else seems to "
        "give them. always: also where TF has frames such as odom. Given poses always win.",
        choices=("auto", "always", "never"),
    )
    imu_topic: str = setting(
        "", "An IMU, which tells that odometry which way is up. Empty means the camera's, if any."
    )
    aligned_depth: bool = setting(
        False, "Take depth as aligned to colour, whatever its frame and its calibration say."
    )
    units_per_metre: float = setting(
        0.0,
        "Of depth, or of a scan's coordinates. 0 means what is usual for the format.",
        low=0.0,
        high=1e6,
    )
    max_offset_s: float = setting(
        0.05,
        "How far apart the stamps of colour and depth may be. Raising it smears a moving camera's "
        "masks.",
        low=0.0,
        high=10.0,
    )
    ignored_volumes: str = setting(
        "",
        "Parts of the robot, with ; between: FRAME RADIUS, FRAME FRAME RADIUS, or FRAME XMIN YMIN "
        "ZMIN XMAX YMAX ZMAX.",
    )


@dataclass(frozen=True)
class RecordingSettings(Settings):
    """What a recording does not say of itself."""

    up: str = setting(
        "",
        "Which way is up in its world: an axis such as +y or -z, three numbers, or auto to find "
        "the floor. Empty means what is usual for the format. With no poses, it is in the first "
        "picture, whose top is -y.",
    )
    calibration: str = setting("", "A calibration file, to use in place of a folder's own.")
    fps: float = setting(
        0.0, "The rate of images that have no times. 0 guesses.", low=0.0, high=1000.0
    )


@dataclass(frozen=True)
class MapperSettings(Settings):
    """What the mapper looks with, and how hard it looks."""

    quality: str = setting(
        "balanced",
        "How large the networks and their pictures are, and how many views they get. best is for a "
        "GPU.",
        choices=("fast", "balanced", "best"),
    )
    detector: str = setting(
        "facebook/detr-resnet-50", "DETR model that proposes boxes: a name or a folder."
    )
    open_detector: str = setting(
        "google/owlvit-base-patch32",
        "OWL-ViT model that proposes boxes for the whole vocabulary: a name or a folder.",
    )
    segmenter: str = setting(
        "facebook/sam2.1-hiera-tiny", "SAM 2 model that cuts masks: a name or a folder."
    )
    patch_encoder: str = setting(
        "facebook/dinov2-small", "DINOv2 model for each object's 2D feature: a name or a folder."
    )
    min_depth_m: float = setting(
        0.1, "What is nearer than this is ignored. Raising it hides a gripper.", low=0.01
    )
    max_depth_m: float = setting(
        5.0, "Readings beyond this are ignored. Raising it maps farther, with more noise.", low=0.1
    )
    max_turn_deg_s: float = setting(
        120.0,
        "While the camera turns faster, objects are followed but not changed. Raising it uses "
        "more frames, with more blur and worse poses.",
        low=1.0,
    )
    keyframe_novelty: float = setting(
        0.25,
        "Share of a view that must be new for the networks to run on it. Raising it is faster "
        "and misses more.",
        low=0.0,
        high=1.0,
    )
    video_keyframe_s: float = setting(
        1.0,
        "In plain video, the least mean time between keyframes. It is doubled by quality balanced, "
        "and tripled by fast. Raising it is faster and misses more.",
        low=0.01,
    )
    consensus: str = setting(
        "semi_online",
        "In plain video, online decides a keyframe's masks at once. semi_online also hears the "
        "next keyframe, and so finds more, later.",
        choices=("online", "semi_online"),
    )
    reidentify: bool = setting(
        True, "In plain video, give a thing that comes back into view the ID that it had."
    )
    detector_threshold: float = setting(
        0.6, "Least score of DETR's boxes. Raising it gives fewer of them.", low=0.0, high=1.0
    )
    point_prompts: int = setting(
        24,
        "Most points tried, per keyframe, on what no box explains. Raising it finds more small "
        "things, slowly.",
        low=0,
        high=256,
    )
    backlog_mb: int = setting(
        128,
        "For live keyframes that wait for the networks: about 80 of 640x480. When it is full, the "
        "one that would add least is dropped. 0 keeps only the newest.",
        low=0,
    )
    views_per_object: int = setting(
        3, "Best views that name an object. Raising it steadies names, slowly.", low=1, high=16
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_depth_m >= self.max_depth_m:
            raise SettingsError(
                f"min_depth_m is {self.min_depth_m}; it must be less than max_depth_m."
            )
