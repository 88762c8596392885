"""Finding a camera among a bag's topics."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.bags.reader import Bag
from scene_llm_ros.sensors import drivers
from scene_llm_ros.settings import CameraSettings

IMAGES = ("Image", "CompressedImage")
LISTED = 12


class Topics(NamedTuple):
    color: str
    depth: str
    color_info: str
    depth_info: str
    """Empty if depth has none of its own."""


def find_topics(bag: Bag, given: CameraSettings) -> Topics:
    if not (images := bag.topics_of(*IMAGES)):
        raise InputError(
            f"{bag.path} has no images: no topic in it is a sensor_msgs/Image or CompressedImage. "
            f"It has {_listed(sorted(bag.kinds))}."
        )
    encodings = {topic: _encoding(bag, topic) for topic in images}
    color = given.color_topic and named(bag, given.color_topic, *IMAGES)
    depth = given.depth_topic and named(bag, given.depth_topic, *IMAGES)
    depths = [t for t in images if t != color and _is_depth(t, encodings[t])]
    colors = [t for t in images if t != depth and t not in depths]
    if not colors and not color:
        raise InputError(f"{bag.path} has no colour images, only depth: {_listed(images)}.")
    if not depths and not depth:
        raise InputError(
            f"{bag.path} has no depth images. Its images are {_listed(images)}. To map colour "
            f"alone, as plain video, set video_topic:={color or colors[0]}."
        )
    colors = _preferred(colors, lambda t: not encodings[t].startswith(("mono", "8UC1", "16UC1")))
    depths = _preferred(depths, lambda t: _is_measured(encodings[t]))
    color = color or _choose(bag, "color_topic", _nearest(colors, depth))
    depths = _preferred(_nearest(depths, color), drivers.is_aligned)
    depth = depth or _choose(bag, "depth_topic", depths)
    return Topics(color, depth, *_infos(bag, given, color, depth))


def named(bag: Bag, topic: str, *kinds: str) -> str:
    """The topic that the user means, who may leave out its first slash or its transport."""
    found = bag.topics_of(*kinds)
    for spell in (str, drivers.without_transport):
        for own in found:
            if spell(own).lstrip("/") == topic.lstrip("/"):
                return own
    raise InputError(f"{bag.path} has no {kinds[0]} on {topic}. It has {_listed(found)}.")


def is_gazebo(topics: Topics) -> bool:
    return topics.depth.endswith("/depth_image")


def tf_topics(bag: Bag, image_topic: str) -> list[str]:
    """The TF topics of this camera. Several robots may each have their own, with the same frame
    names."""
    found = bag.topics_of("TFMessage", "tfMessage")
    return _preferred(found, lambda topic: image_topic.startswith(topic.rpartition("/")[0] + "/"))


def imu_topic(bag: Bag, given: CameraSettings, image_topic: str) -> str:
    """The accelerometer that is nearest to the camera by its name. Empty if there is none."""
    if given.imu_topic:
        return named(bag, given.imu_topic, "Imu")
    found = _preferred(_nearest(bag.topics_of("Imu"), image_topic), lambda t: "accel" in t.lower())
    return next(iter(found), "")


def _encoding(bag: Bag, topic: str) -> str:
    message = bag.first(topic)
    return str(message.format if hasattr(message, "format") else message.encoding)


def _is_measured(encoding: str) -> bool:
    return encoding.startswith(("16UC1", "mono16", "32FC1")) or "compressedDepth" in encoding


def _is_depth(topic: str, encoding: str) -> bool:
    if any(word in topic.lower() for word in ("/ir/", "infra", "confidence", "disparity")):
        return False
    return _is_measured(encoding) or drivers.is_named_as_depth(topic)


def _choose(bag: Bag, setting: str, topics: list[str]) -> str:
    """Picks one transport of a stream. If there are several streams, the user must choose."""
    raw = drivers.without_transport
    if len({drivers.info_topic_of(topic) for topic in topics}) == 1:
        topics = _preferred(topics, drivers.is_rectified)
        if len(set(map(raw, topics))) == 1:  # plain compression is the likeliest to be lossy
            topics = [min(topics, key=lambda t: (t != raw(t), t.endswith("/compressed")))]
    if len(topics) > 1:
        raise InputError(
            f"{bag.path} has more than one candidate: {_listed(topics)}. Choose one with "
            f"{setting}:=TOPIC."
        )
    return topics[0]


def _infos(bag: Bag, given: CameraSettings, color: str, depth: str) -> tuple[str, str]:
    if not (infos := bag.topics_of("CameraInfo")):
        raise InputError(
            f"{bag.path} has no CameraInfo. Record {drivers.info_topic_of(color)} with the images."
        )
    if given.camera_info_topic:
        color_info = named(bag, given.camera_info_topic, "CameraInfo")
    else:
        near = [t for t in _nearest(infos, color) if _shared(t, color) >= _shared(t, depth)]
        near = _preferred(near, drivers.info_topic_of(color).__eq__)
        if len(near) != 1:
            raise InputError(
                f"{bag.path} has no CameraInfo that is plainly that of {color}. It has "
                f"{_listed(infos)}. Choose one with camera_info_topic:=TOPIC."
            )
        color_info = near[0]
    if given.depth_info_topic:
        return color_info, named(bag, given.depth_info_topic, "CameraInfo")
    own = [t for t in _nearest(infos, depth) if _shared(t, depth) > _shared(color_info, depth)]
    own = _preferred(own, drivers.info_topic_of(depth).__eq__)
    return color_info, own[0] if len(own) == 1 else ""


def _shared(one: str, other: str) -> int:
    """How many namespaces two topics have in common."""
    pairs = zip(one.split("/")[:-1], other.split("/")[:-1], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _nearest(topics: list[str], other: str) -> list[str]:
    most = max((_shared(topic, other) for topic in topics), default=0)
    return [topic for topic in topics if _shared(topic, other) == most]


def _preferred(topics: list[str], is_better: Callable[[str], bool]) -> list[str]:
    return list(filter(is_better, topics)) or topics


def _listed(topics: list[str]) -> str:
    more = f" and {len(topics) - LISTED} more" * (len(topics) > LISTED)
    return ", ".join(topics[:LISTED]) + more if topics else "none"
