"""The bags that the RealSense Viewer and SDK write. They have no TF, and no frame names."""

import re
from dataclasses import replace

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.poses import inverse, pose_of
from scene_llm_ros.inputs.bags.reader import Bag
from scene_llm_ros.sensors.transforms import TransformBuffer
from scene_llm_ros.settings import CameraSettings

STREAM = re.compile(r"/(device_\d+/sensor_\d+/[^/]+)/(?:image/data|imu/data|tf/\d+)")


def stream_of(topic: str) -> str:
    """A frame name for the topic's stream. Empty for a topic that is not the SDK's."""
    return match[1] if (match := STREAM.fullmatch(topic)) else ""


def add_extrinsics(bag: Bag, transforms: TransformBuffer) -> None:
    """Each stream's transform takes points from its group's reference to the stream."""
    for topic in filter(stream_of, bag.topics_of("Transform")):
        message, stream = bag.first(topic), stream_of(topic)
        try:
            pose = inverse(pose_of(message.translation, message.rotation))
        except ValueError as error:
            raise InputError(f"{topic} in {bag.path} is not a pose: {error}.") from error
        reference = f"{stream.partition('/')[0]}/{topic.rpartition('/')[2]}"
        transforms.add(reference, stream, 0, pose, static=True)


def with_its_settings(bag: Bag, depth_topic: str, given: CameraSettings) -> CameraSettings:
    """The bag states depth's unit. Its streams run free, so they may be up to a period apart."""
    if not (stream := stream_of(depth_topic)):
        return given
    unit, info = f"/{stream.rpartition('/')[0]}/option/Depth Units/value", f"/{stream}/info"
    if not given.units_per_metre and unit in bag.kinds and (metres := bag.first(unit).data) > 0:
        given = replace(given, units_per_metre=round(1 / metres, 2))
    if given.max_offset_s == CameraSettings.max_offset_s and info in bag.kinds:
        given = replace(
            given, max_offset_s=max(given.max_offset_s, 1 / max(bag.first(info).fps, 1))
        )
    return given
