"""A camera's driver on DDS: it publishes the records that a bag would hold."""

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, Imu
from tf2_msgs.msg import TFMessage

from support.ros import LATCHED
from training.data.forms.messages import Messages

M = Messages()
KINDS = {kind.__name__: kind for kind in (CameraInfo, CompressedImage, Image, Imu, TFMessage)}


class Driver:
    """Its topics are in the node's namespace, but for TF."""

    def __init__(self, node, reliability=ReliabilityPolicy.RELIABLE):
        self._node, self._qos = node, QoSProfile(depth=5, reliability=reliability)
        self._publishers = {}

    def publish(self, records):
        for topic, _, message in records:
            if topic not in self._publishers:
                kind = KINDS[message.__msgtype__.rpartition("/")[2]]
                qos = {"/tf": 100, "/tf_static": LATCHED}.get(topic, self._qos)
                name = topic if kind is TFMessage else topic.lstrip("/")
                self._publishers[topic] = self._node.create_publisher(kind, name, qos)
            data = M.store.serialize_cdr(message, message.__msgtype__)
            self._publishers[topic].publish(bytes(data))

    def stop(self):
        while self._publishers:
            self._node.destroy_publisher(self._publishers.popitem()[1])
