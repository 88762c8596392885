"""`make demo`: play a walk into the real nodes, ask them about it, and draw the answers.

The nodes get pixels, TF and the text of each question. Nothing reads the objects or the answers.
"""

import argparse
import json
import logging
import sys
from collections import deque
from contextlib import ExitStack
from pathlib import Path

from rclpy.executors import ExternalShutdownException
from sensor_msgs.msg import Image

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.inputs.recording import open_recording
from scene_llm_ros.memory.scene_file import check_destination
from scene_llm_ros.memory.scenes import load_scene
from scene_llm_ros.nodes.demo_questions import listed_questions, questions_about
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.session import Session
from scene_llm_ros.sensors.images import decode_color
from scene_llm_ros.sim.download import CREDIT
from scene_llm_ros.sim.recording import demo_recording
from scene_llm_ros.view.sheet import save_answer_sheet


def run_demo(source: str, seed: int, output: Path) -> None:
    recording = Path(source).expanduser() if source else demo_recording(seed)
    next(iter(open_recording(recording)))  # refused now, and not after the models have loaded
    questions = listed_questions(recording)
    output.mkdir(parents=True, exist_ok=True)
    check_destination(output / "demo.scene")
    with ExitStack() as undo:
        session, overlays = Session(undo), deque[Image](maxlen=1)
        # rclpy inspects a callback, and a deque's own method has no signature.
        session.node.create_subscription(Image, "scene/overlay", lambda i: overlays.append(i), 1)
        player = session.start("player", input=str(recording.resolve()))
        session.start("mapper", autosave_s=0, resume=False, scene_dir=str(output.resolve()))
        session.wait_for(lambda: session.index.scene_id)
        session.start("reasoner")  # only now, so that no two processes build one graph
        session.wait_for(lambda: player.poll() == 0)
        session.wait_until_settled()
        session.save("demo")
        scene = load_scene(output / "demo.scene")
        answers = [session.ask(text) for text in questions or questions_about(scene)]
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
    overlay = decode_color(overlays[0]) if overlays else None
    save_answer_sheet(scene, panels, overlay, output / "answers.png", "" if source else CREDIT)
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
