"""Play a recording into the real nodes at its own speed, and ask while it plays.

    python -m training.time_nodes recordings/kitchen

It reports start-up, lag, the time of `ask` while mapping and when idle, and memory. If the folder
has `objects.json`, it scores the map as it is a minute after the last frame.
Run `scene-llm prepare` first.
"""

import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from scene_llm_ros.srv import Ask
from sensor_msgs.msg import Image

from scene_llm_ros.api import MapperSettings, load_scene, open_recording
from scene_llm_ros.bench.figures import median_by_third, peak_memory_gb, spread
from scene_llm_ros.bench.live import AFTER_S
from scene_llm_ros.bench.questions import ROOM_QUESTIONS
from scene_llm_ros.nodes.looking import LOOKED
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.session import Session
from scene_llm_ros.sensors.images import stamp_ns
from training.commands import run
from training.scoring.scenes import map_scores

PAUSE_S = 0.5

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def ask_until(session: Session, over: Callable[[], object]) -> tuple[list[float], list[float]]:
    """Round trips in seconds: of answers from memory, and of those that waited for the mapper.

    Each call is made when it is due, whether or not the last has been answered.
    """
    client, questions = session.node.create_client(Ask, "ask"), cycle(ROOM_QUESTIONS)
    session.wait_for(client.service_is_ready)
    times_s = defaultdict[bool, list[float]](list)

    def note(started: float, call: Any) -> None:
        if (answer := call.result().answer).status != "not_ready":
            times_s[LOOKED in answer.explanation].append(time.monotonic() - started)

    while not over():
        call = client.call_async(Ask.Request(question=next(questions)))
        call.add_done_callback(partial(note, started := time.monotonic()))
        session.wait_for(lambda due=started + PAUSE_S: time.monotonic() > due)  # type: ignore[misc]
    return times_s[False], times_s[True]


@app.command()
def measure(
    recording: Path,
    quality: Annotated[str, typer.Option(help="The mapper's.")] = MapperSettings.quality,
    backlog_mb: Annotated[int, typer.Option(help="The mapper's.")] = MapperSettings.backlog_mb,
) -> None:
    """Time the nodes on a recording, and print a JSON report."""
    frames = len(open_recording(recording))
    stay_on_loopback()
    with ExitStack() as undo:
        folder = undo.enter_context(tempfile.TemporaryDirectory())
        session, behind_s, started = Session(undo), [], time.monotonic()
        session.node.create_subscription(
            Image,
            "scene/overlay",
            lambda image: behind_s.append(time.monotonic() - stamp_ns(image) / 1e9),
            1,
        )
        nodes = session.start_ready(
            ROOM_QUESTIONS[0], scene_dir=folder, quality=quality, backlog_mb=backlog_mb
        )
        report: dict[str, Any] = {"ready_s": round(time.monotonic() - started, 1)}
        player = session.start("player", input=str(recording.resolve()), realtime=True)
        busy_s, looking_s = ask_until(session, lambda: player.poll() is not None)
        ended = time.monotonic()
        session.wait_for(lambda: time.monotonic() - ended > AFTER_S)
        session.save("live")
        session.wait_until_settled()
        turns = count()
        idle_s, _ = ask_until(session, lambda: next(turns) == len(busy_s))
        scene = load_scene(Path(folder, "live.scene"))
        report["peak_gb"] = {name: peak_memory_gb(process.pid) for name, process in nodes.items()}
    lags_s = np.array(behind_s) - min(behind_s, default=0)  # relative to the quickest frame
    report |= {
        "frames": frames,
        "frames_followed": len(lags_s),
        "lag_s_by_third": median_by_third(lags_s),
        "ask_s": {"mapping": spread(busy_s), "looking": spread(looking_s), "idle": spread(idle_s)},
    }
    if (recording / "objects.json").exists():
        report |= map_scores(scene.present, load_scene(recording / "objects.json").objects)
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    run(app, "time_nodes")
