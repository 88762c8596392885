"""Time how soon the real nodes know of a thing that is put before a still camera.

    python -m training.time_looking

Things appear on a simulated table, one at a time. In the first run nobody asks. In the second a
walk through a flat fills the backlog first, and each thing is asked for as it appears.
"""

import json
import math
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import typer
from scene_llm_ros.srv import Ask
from sensor_msgs.msg import CameraInfo
from std_msgs.msg import String

from scene_llm_ros.bench.figures import spread
from scene_llm_ros.geometry.poses import looking, pose_from
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from scene_llm_ros.nodes import names
from scene_llm_ros.nodes.looking import Progress
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.session import Session
from scene_llm_ros.nodes.wiring import LATCHED
from scene_llm_ros.sensors import drivers
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.sensors.images import stamp_ns
from scene_llm_ros.settings import CameraSettings
from scene_llm_ros.sim.catalogue import catalogue
from scene_llm_ros.sim.flat import Flat, Item, Rect, Room
from scene_llm_ros.sim.layout import make_flat
from scene_llm_ros.sim.noise import with_noise
from scene_llm_ros.sim.recording import CAMERA, simulate
from scene_llm_ros.sim.render import Renderer
from training.commands import run

THINGS = ("laptop", "bottle", "mug", "telephone", "ball", "bowl")
PERIOD_NS, FRAMES_A_THING = 200_000_000, 40
WALK_PERIOD_NS = 250_000_000
ELSEWHERE = pose_from((40, 0, 0), (0, 0, 0, 1))  # so that the flat is not where the table is
FOUND_M, LOST_S = 0.15, 7.5

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command(help=__doc__)
def measure(seed: int = 0) -> None:
    stay_on_loopback()
    items = [_item(1, "table", 2, 2, 0)]
    for key, name in enumerate(THINGS):
        x, y = 1.55 + 0.4 * (key % 3), 2.15 - 0.35 * (key // 3)
        items.append(_item(key + 2, name, x, y, items[0].size[2]))
    flat = make_flat(seed, 2)
    alike = {*THINGS, "cup"}  # these would answer the question without a search
    flat = replace(flat, items=tuple(item for item in flat.items if item.label not in alike))
    walk = [
        replace(
            frame, stamp_ns=n * WALK_PERIOD_NS, map_from_camera=ELSEWHERE @ frame.map_from_camera
        )
        for n, (frame, _) in enumerate(simulate(flat, noise=True), 1)
    ]
    print(
        json.dumps({"unasked": _run([], items, False), "asked": _run(walk, items, True)}, indent=1)
    )


def _item(key: int, name: str, x: float, y: float, z: float) -> Item:
    piece = catalogue()[name][0]
    return Item(piece.label, piece, piece.size, (x, y, z), id=key)


def _still(items: list[Item], start_ns: int) -> Iterator[Frame]:
    pose, random = looking((2, 0.9, 1.45), math.pi / 2, 0.55), np.random.default_rng(0)
    for count in range(len(items)):
        flat = Flat(0, (Room("office", Rect(0, 0, 4, 4)),), (), tuple(items[: count + 1]))
        exact = Renderer(flat, CAMERA).render(pose)[:2]
        for number in range(count * FRAMES_A_THING, (count + 1) * FRAMES_A_THING):
            yield Frame(start_ns + number * PERIOD_NS, *with_noise(*exact, random), CAMERA, pose)


def _run(walk: list[Frame], items: list[Item], asks: bool) -> dict[str, Any]:
    start_ns = (len(walk) + 8) * WALK_PERIOD_NS
    with ExitStack() as undo:
        folder = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        write_tum([*walk, *_still(items, start_ns)], folder / "recording")
        session, stamps_ns, progress = Session(undo), [0], [Progress()]
        info = drivers.info_topic_of(drivers.chosen_by(CameraSettings())[0][0])
        session.start_ready("where is the table?", scene_dir=str(folder))
        session.node.create_subscription(
            CameraInfo, info, lambda own: stamps_ns.append(stamp_ns(own)), 10
        )
        session.node.create_subscription(
            String,
            names.PROGRESS,
            lambda own: progress.append(Progress(*json.loads(own.data))),
            LATCHED,
        )
        session.start("player", input=str(folder / "recording"), realtime=True)
        times_s, waiting = {}, []
        for count, item in enumerate(items[1:], 1):
            due_ns = start_ns + count * FRAMES_A_THING * PERIOD_NS
            session.wait_for(lambda due=due_ns: stamps_ns[-1] >= due)  # type: ignore[misc]
            waiting.append(progress[-1].waiting_views)
            times_s[item.label] = (_time_asking if asks else _time_waiting)(session, item)
    found_s = [seconds for seconds in times_s.values() if seconds is not None]
    return {"seconds": times_s, "waiting_views": waiting, **spread(found_s)}


def _time_waiting(session: Session, item: Item) -> float | None:
    started = time.monotonic()
    session.wait_for(lambda: _holds(session.index.objects, item) or _since(started) > LOST_S)
    return _since(started) if _holds(session.index.objects, item) else None


def _time_asking(session: Session, item: Item) -> float | None:
    started = time.monotonic()
    answer = session.call(Ask, names.ASK, question=f"where is the {item.label}?").answer
    return _since(started) if _holds(answer.objects, item) else None


def _holds(objects: Any, item: Item) -> bool:
    centres = ((own.center.x, own.center.y, own.center.z) for own in objects)
    return any(math.dist(centre, item.box.center) < FOUND_M for centre in centres)


def _since(started: float) -> float:
    return round(time.monotonic() - started, 2)


if __name__ == "__main__":
    run(app, "time_looking")
