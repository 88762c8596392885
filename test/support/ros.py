"""Running the nodes as processes, and talking to them as a user's program would."""

import signal
import subprocess
import sys
import time

import numpy as np
import rclpy
from rclpy.qos import DurabilityPolicy, QoSProfile
from scene_llm_ros.srv import Ask

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
PATIENCE_S = 600  # a first run downloads and exports the models


class Robot:
    """The processes of one namespace, and a node to probe them with."""

    def __init__(self, namespace, folder):
        self.namespace, self.folder = namespace, folder
        self.node = rclpy.create_node("probe", namespace=namespace)
        self.processes = {}

    def start(self, name, **parameters):
        command = [sys.executable, "-m", f"scene_llm_ros.nodes.{name}", "--ros-args"]
        command += ["-r", f"__ns:={self.namespace}"]
        if name == "mapper":
            parameters = {"scene_dir": self.folder / "scenes"} | parameters
        for key, value in parameters.items():
            command += ["-p", f"{key}:={value}"]
        with (self.folder / f"{name}.log").open("w") as log:
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log)
        return self.processes[name]

    def stop(self, name):
        process = self.processes.pop(name)
        process.send_signal(signal.SIGINT)
        return process.wait(60)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def wait_for(self, condition, timeout_s=PATIENCE_S):
        deadline = time.monotonic() + timeout_s
        while not (result := condition()):
            dead = any(process.poll() for process in self.processes.values())
            if dead or time.monotonic() > deadline:
                raise AssertionError(
                    "\n".join(["Gave up waiting.", *map(self.log, self.processes)])
                )
            rclpy.spin_once(self.node, timeout_sec=0.05)
        return result

    def call(self, kind, name, /, **fields):
        client = self.node.create_client(kind, name)
        self.wait_for(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait_for(future.done, 60)
        self.node.destroy_client(client)
        return future.result()

    def ask(self, question, **fields):
        return self.call(Ask, "ask", question=question, **fields)

    def receive(self, kind, topic, accept=lambda message: True, qos=LATCHED):
        """Subscribes only now, so by default it gets what was latched."""
        messages = []
        subscription = self.node.create_subscription(kind, topic, messages.append, qos)
        found = self.wait_for(lambda: [message for message in messages if accept(message)], 120)
        self.node.destroy_subscription(subscription)
        return found[-1]

    def close(self):
        for process in self.processes.values():
            process.kill()
            process.wait()
        self.node.destroy_node()


def read_cloud(cloud):
    """From the message's own description of its fields."""
    layout = {
        "names": [field.name for field in cloud.fields],
        "formats": [{6: "<u4", 7: "<f4", 8: "<f8"}[field.datatype] for field in cloud.fields],
        "offsets": [field.offset for field in cloud.fields],
        "itemsize": cloud.point_step,
    }
    return np.frombuffer(cloud.data, np.dtype(layout), cloud.width * cloud.height)
