"""A video file, and a colour-only topic, through real DDS."""

import imgviz
import numpy as np
from rclpy.qos import qos_profile_sensor_data
from scene_llm_ros.msg import SceneObjectArray
from sensor_msgs.msg import Image

from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.nodes import conversions
from support.clips import write_video

PHOTO = imgviz.data.voc()  # a dinner table, with its published masks
RGB, BOTTLE = PHOTO["rgb"][:374], PHOTO["masks"][0, :374] == 1


def pixels(image, dtype):
    return np.frombuffer(image.data, dtype).reshape(image.height, image.width, -1).squeeze()


def test_a_clip_and_then_a_webcam_can_be_asked_about(robot, tmp_path):
    player = robot.start("player", input=write_video(tmp_path / "clip.mp4", [RGB] * 4))
    robot.start("mapper", video_topic="webcam", point_prompts=0)
    robot.start("reasoner", auto_uses_tokens=False)
    robot.wait_for(lambda: player.poll() == 0)
    (bottle,) = robot.wait_for(lambda: robot.ask("where is the bottle?").answer.objects, 180)
    assert not bottle.has_geometry
    assert "needs depth" in robot.ask("how big is the bottle?").answer.answer

    def is_lit(image):
        gold = np.abs(pixels(image, np.uint8) - (0.45 * RGB + 0.55 * np.array([255, 214, 0])))
        return mask_iou(gold.max(axis=2) < 14, BOTTLE) > 0.6

    robot.ask("the bottle")
    robot.receive(Image, "scene/overlay", is_lit, qos=qos_profile_sensor_data)

    camera = robot.node.create_publisher(Image, "webcam", 2)

    def send():
        header = conversions.header_message("webcam", robot.node.get_clock().now().nanoseconds)
        camera.publish(conversions.image_message(np.roll(RGB, 6, axis=1), "rgb8", header))

    robot.node.create_timer(0.3, send)
    masks = robot.receive(Image, "scene/masks", qos=1)
    assert (masks.encoding, masks.header.frame_id) == ("32SC1", "webcam")
    assert mask_iou(pixels(masks, "<i4") == bottle.id, np.roll(BOTTLE, 6, axis=1)) > 0.7
    assert bottle.id in [
        entry.id for entry in robot.receive(SceneObjectArray, "scene/objects").objects
    ]
    assert "Traceback" not in robot.log("mapper")
