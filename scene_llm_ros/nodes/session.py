"""Starting the nodes and talking to them, as the demo and the live benchmark do."""

import json
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import rclpy

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.wiring import LATCHED
from scene_llm_ros.srv import Ask, NamedScene

# After this long with no change to the scene, the mapper has done its deferred labelling.
SETTLED_S = 7.0


class Session:
    """The nodes as child processes, and a client node."""

    def __init__(self, undo: ExitStack) -> None:
        rclpy.init()
        undo.callback(rclpy.try_shutdown)
        self._undo = undo
        self._processes: dict[str, subprocess.Popen[bytes]] = {}
        self._clients: dict[str, Any] = {}
        self.node = rclpy.create_node("session")
        self.index = SceneObjectArray()
        self.changed_at = time.monotonic()
        self.node.create_subscription(SceneObjectArray, names.OBJECTS, self._on_index, LATCHED)

    def start(self, name: str, **parameters: Any) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", f"scene_llm_ros.nodes.{name}", "--ros-args"]
        for key, value in parameters.items():
            command += ["-p", f"{key}:={json.dumps(value, ensure_ascii=False)}"]
        process = self._processes[name] = subprocess.Popen(command, stdout=sys.stderr)
        self._undo.callback(process.wait)
        self._undo.callback(process.send_signal, signal.SIGINT)
        return process

    def start_ready(self, question: str, **mapper: Any) -> dict[str, subprocess.Popen[bytes]]:
        """Start the mapper and the reasoner, and wait until `question` gets a reply."""
        nodes = {"mapper": self.start("mapper", **mapper), "reasoner": self.start("reasoner")}
        self.wait_for(lambda: self.index.scene_id)
        self.call(Ask, names.ASK, question=question)
        return nodes

    def wait_for(self, condition: Callable[[], object]) -> None:
        while not condition():
            for name, process in self._processes.items():
                if process.poll():
                    raise SceneLlmError(f"The {name} stopped. Its last line above says why.")
            rclpy.spin_once(self.node, timeout_sec=0.1)

    def wait_until_settled(self) -> None:
        since = time.monotonic()
        self.wait_for(lambda: time.monotonic() - max(self.changed_at, since) > SETTLED_S)

    def save(self, name: str) -> None:
        if not (saved := self.call(NamedScene, names.SAVE, name=name)).success:
            raise SceneLlmError(saved.message)

    def call(self, kind: Any, service: str, **fields: Any) -> Any:
        if service not in self._clients:
            self._clients[service] = self.node.create_client(kind, service)
        client = self._clients[service]
        self.wait_for(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait_for(future.done)
        return future.result()

    def ask(self, question: str) -> Any:
        """The answer, from a replica that has caught up."""
        while (
            answer := self.call(Ask, names.ASK, question=question).answer
        ).revision != self.index.revision:
            time.sleep(0.2)
        return answer

    def _on_index(self, index: SceneObjectArray) -> None:
        self.index, self.changed_at = index, time.monotonic()
