"""`make demo`: play a walk into the real nodes, ask them about it, and draw the answers.

The nodes get pixels and TF, and this file gets what any client can: nothing reads ground truth.
"""

import argparse
import json
import logging
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from rclpy.executors import ExternalShutdownException
from sensor_msgs.msg import Image

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.inputs.recording import open_recording
from scene_llm_ros.memory.scene_file import check_destination
from scene_llm_ros.memory.scenes import load_scene
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.demo_questions import questions_about
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.running import LATCHED
from scene_llm_ros.sensors.images import decode_color
from scene_llm_ros.sim.download import CREDIT
from scene_llm_ros.sim.recording import demo_recording
from scene_llm_ros.sim.truth import DEMO_QUESTIONS
from scene_llm_ros.srv import Ask, NamedScene
from scene_llm_ros.view.sheet import save_answer_sheet

SETTLED_S = 7.0  # with no change to the scene, the mapper has named all that it put off


class Session:
    """The nodes as child processes, and a client node."""

    def __init__(self, undo: ExitStack) -> None:
        self._undo = undo
        self._processes: dict[str, subprocess.Popen[bytes]] = {}
        self._node = rclpy.create_node("demo")
        self.index = SceneObjectArray()
        self.changed_at = time.monotonic()
        self.overlay: np.ndarray | None = None
        """The latest image with its tracked masks."""
        self._node.create_subscription(SceneObjectArray, names.OBJECTS, self._on_index, LATCHED)
        self._node.create_subscription(Image, "scene/overlay", self._on_overlay, 1)

    def start(self, name: str, **parameters: Any) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", f"scene_llm_ros.nodes.{name}", "--ros-args"]
        for key, value in parameters.items():
            command += ["-p", f"{key}:={json.dumps(value, ensure_ascii=False)}"]
        process = self._processes[name] = subprocess.Popen(command, stdout=sys.stderr)
        self._undo.callback(process.wait)
        self._undo.callback(process.send_signal, signal.SIGINT)
        return process

    def wait_for(self, condition: Callable[[], object]) -> None:
        while not condition():
            for name, process in self._processes.items():
                if process.poll():
                    raise SceneLlmError(f"The {name} stopped. Its last line above says why.")
            rclpy.spin_once(self._node, timeout_sec=0.1)

    def call(self, kind: Any, service: str, **fields: Any) -> Any:
        client = self._node.create_client(kind, service)
        self.wait_for(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait_for(future.done)
        self._node.destroy_client(client)
        return future.result()

    def ask(self, question: str) -> Any:
        """The answer, from a replica that has caught up."""
        while (
            answer := self.call(Ask, "ask", question=question).answer
        ).revision != self.index.revision:
            time.sleep(0.2)
        return answer

    def _on_index(self, index: SceneObjectArray) -> None:
        self.index, self.changed_at = index, time.monotonic()

    def _on_overlay(self, image: Image) -> None:
        self.overlay = decode_color(image)


def run_demo(source: str, seed: int, output: Path) -> None:
    recording = Path(source).expanduser() if source else demo_recording(seed)
    next(iter(open_recording(recording)))  # refused now, and not after the models have loaded
    output.mkdir(parents=True, exist_ok=True)
    check_destination(output / "demo.scene")
    with ExitStack() as undo:
        rclpy.init()
        undo.callback(rclpy.try_shutdown)
        session = Session(undo)
        session.start("mapper", reliable=True, autosave_s=0, scene_dir=str(output.resolve()))
        session.wait_for(lambda: session.index.scene_id)
        session.start("reasoner")  # only now, or on a first run both would export the text model
        player = session.start("player", input=str(recording.resolve()))
        session.wait_for(lambda: player.poll() == 0)
        ended_at = time.monotonic()
        session.wait_for(lambda: time.monotonic() - max(session.changed_at, ended_at) > SETTLED_S)
        if not (saved := session.call(NamedScene, "scene/save", name="demo")).success:
            raise SceneLlmError(saved.message)
        scene = load_scene(output / "demo.scene")
        answers = [
            session.ask(text) for text in (questions_about(scene) if source else DEMO_QUESTIONS)
        ]
    rows = [
        {
            "question": a.question,
            "status": a.status,
            "answer": a.answer,
            "short_answer": a.short_answer,
            "reasoner": a.reasoner,
            "ids": [entry.id for entry in a.objects],
        }
        for a in answers
    ]
    (output / "answers.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    panels = [(row["question"], row["answer"], row["ids"]) for row in rows]
    save_answer_sheet(
        scene, panels, session.overlay, output / "answers.png", "" if source else CREDIT
    )
    print(f"\nThe robot remembers {len(scene.objects)} objects.\n")
    for answer in answers:
        print(f"  {answer.question}\n    {answer.answer}")
    print(f"\nPicture: {output / 'answers.png'}")
    print(f'Ask more: .venv/bin/scene-llm ask {output / "demo.scene"} "what is on the table?"')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--input", default="", help="a recording; without one, a simulated walk")
    parser.add_argument("--seed", type=int, default=0, help="furnishes the simulated room")
    parser.add_argument("--output", type=Path, default=Path("demo-output"))
    arguments = parser.parse_args()
    stay_on_loopback()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("scene_llm_ros").setLevel(logging.INFO)
    try:
        run_demo(arguments.input, arguments.seed, arguments.output)
    except (SceneLlmError, OSError) as error:
        print(f"demo: {error}", file=sys.stderr)
        sys.exit(2)
    except (KeyboardInterrupt, ExternalShutdownException):
        sys.exit(130)


if __name__ == "__main__":
    main()
