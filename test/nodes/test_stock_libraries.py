"""Agreement with the libraries that users' code reads messages with, wherever they import."""

import numpy as np
import pytest

from scene_llm_ros.api import SceneObject
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.nodes.conversions import cloud_message, header_message, image_message
from scene_llm_ros.sensors.images import decode_color, decode_depth
from support import tote

HEADER = header_message("map", 1)


@pytest.fixture
def bridge():
    return pytest.importorskip("cv_bridge", exc_type=ImportError).CvBridge()


@pytest.mark.parametrize("encoding", ["rgb8", "bgr8", "rgba8", "bgra8"])
def test_colour_is_decoded_as_cv_bridge_does(bridge, encoding):
    pixels = np.random.default_rng(0).integers(0, 256, (6, 8, len(encoding) - 1), np.uint8)
    message = bridge.cv2_to_imgmsg(pixels, encoding)
    assert np.array_equal(decode_color(message), bridge.imgmsg_to_cv2(message, "rgb8"))


@pytest.mark.parametrize(
    ("encoding", "dtype", "units"), [("16UC1", "u2", 1000), ("32FC1", "f4", 1)]
)
def test_depth_is_decoded_and_encoded_as_cv_bridge_does(bridge, encoding, dtype, units):
    pixels = (tote.depth_m() * units).astype(dtype)
    assert np.allclose(decode_depth(bridge.cv2_to_imgmsg(pixels, encoding)), pixels / units)
    assert np.array_equal(bridge.imgmsg_to_cv2(image_message(pixels, encoding, HEADER)), pixels)


def test_sensor_msgs_py_reads_our_masks():
    point_cloud2 = pytest.importorskip("sensor_msgs_py.point_cloud2")
    voxels = Voxels.from_points(np.array([[1.005, -2.005, 0.505]]), np.array([[255, 128, 1]]))
    entry = SceneObject(2**32 - 1, "mug", Box.around(voxels.points), voxels=voxels)
    (point,) = point_cloud2.read_points(cloud_message([entry], HEADER), skip_nans=True)
    assert [point[axis] for axis in "xyz"] == pytest.approx([1.005, -2.005, 0.505])
    assert (point["object_id"], np.float32(point["rgb"]).view(np.uint32)) == (2**32 - 1, 0xFF8001)
    assert len(point_cloud2.read_points(cloud_message([], HEADER))) == 0
