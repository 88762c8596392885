"""Running the nodes as processes, and talking to them as a user's program would."""

import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.qos import DurabilityPolicy, QoSProfile
from scene_llm_ros.srv import Ask

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
PATIENCE_S = 600  # a first run downloads and exports the models


class Robot:
    """The processes of one namespace, and a node to probe them with."""

    def __init__(self, namespace, folder):
        self.namespace, self.folder = namespace, folder
        self.node = rclpy.create_node("probe", namespace=namespace)
        self.processes, self.patience_s = {}, PATIENCE_S

    def start(self, name, failing_while=None, **parameters):
        """Its networks fail for as long as the file `failing_while` exists."""
        command = [sys.executable, "-m", f"scene_llm_ros.nodes.{name}", "--ros-args"]
        if failing_while:
            command[1:2] = [Path(__file__).with_name("failing.py"), failing_while]
        command += ["-r", f"__ns:={self.namespace}"]
        if name == "mapper":
            parameters = {"scene_dir": self.folder / "scenes"} | parameters
        for key, value in parameters.items():
            command += ["-p", f"{key}:={value}"]
        with (self.folder / f"{name}.log").open("w") as log:
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log)
        return self.processes[name]

    def stop(self, name, by=signal.SIGINT):
        process = self.processes.pop(name)
        process.send_signal(by)
        return process.wait(60)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def wait_for(self, condition, timeout_s=None):
        deadline = time.monotonic() + (timeout_s or self.patience_s)
        while True:
            began = time.monotonic()
            if result := condition():
                return result
            dead = any(process.poll() for process in self.processes.values())
            if dead or time.monotonic() > deadline:
                raise AssertionError(
                    "\n".join(["Gave up waiting.", *map(self.log, self.processes)])
                )
            # Asking without a break would leave the mapper, which gives way, no time.
            rest_until = time.monotonic() + 0.5 * (time.monotonic() - began > 0.004)
            self._spin()
            while time.monotonic() < rest_until:
                self._spin()

    def _spin(self):
        rclpy.spin_once(self.node, timeout_sec=0.05)

    def call(self, kind, name, /, **fields):
        client = self.node.create_client(kind, name)
        self.wait_for(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait_for(future.done, 60)
        self.node.destroy_client(client)
        return future.result()

    def ask(self, question, **fields):
        return self.call(Ask, "ask", question=question, **fields)

    def answered(self, question, status="answered", **fields):
        """The reply, once the replica has caught up enough to give this status."""
        return self.wait_for(
            lambda: (reply := self.ask(question, **fields)).answer.status == status and reply, 180
        )

    def health(self, part, level, pattern=""):
        """The values of that part's next diagnostics with this level and message."""

        def says_so(array):
            (status,) = array.status
            own = status.name == f"{self.namespace[1:]}/{part}"
            return own and status.level == level and re.search(pattern, status.message)

        (status,) = self.receive(DiagnosticArray, "/diagnostics", says_so, qos=50).status
        return {own.key: own.value for own in status.values}

    def run(self, *command, **options):
        """A program of the user's, while this node goes on spinning."""
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        self.wait_for(lambda: process.poll() is not None, 120)
        return subprocess.CompletedProcess(command, process.returncode, *process.communicate())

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
