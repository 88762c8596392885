"""Loop a recording into the real nodes, and ask a question every second.

    python -m training.soak recordings/kitchen --minutes 30

It prints a JSON line after each lap, and then a report. Run `scene-llm prepare` first.
"""

import json
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Annotated, Any

import typer
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from scene_llm_ros.srv import Ask

from scene_llm_ros.api import open_recording
from scene_llm_ros.bench.figures import spread
from scene_llm_ros.bench.questions import ROOM_QUESTIONS
from scene_llm_ros.nodes.loopback import stay_on_loopback
from scene_llm_ros.nodes.player import LAP_GAP_NS
from scene_llm_ros.nodes.session import Session
from scene_llm_ros.nodes.wiring import CALLS
from scene_llm_ros.sensors.images import stamp_ns
from training.commands import run

PROPER = ("answered", "ambiguous", "not_found")
REPLY_S = 30.0

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Watch:
    """The nodes' diagnostics, and the outcome of each question."""

    def __init__(self, session: Session) -> None:
        self._session, self._questions = session, cycle(ROOM_QUESTIONS)
        self._client = session.node.create_client(Ask, "ask", qos_profile=CALLS)
        self._memory_mb: dict[str, int] = {}
        self.asked, self.times_s, self.failed, self.errors = (
            0,
            list[float](),
            list[str](),
            set[str](),
        )
        session.node.create_subscription(DiagnosticArray, "/diagnostics", self._note, 10)

    def ask(self) -> None:
        """Does not wait for the reply, so that a slow answer does not lower the question rate."""
        asked_at, self.asked = time.monotonic(), self.asked + 1

        def on_reply(reply: Any) -> None:
            self.times_s.append(time.monotonic() - asked_at)
            if (answer := reply.result().answer).status not in PROPER:
                self.failed.append(answer.answer)

        request = Ask.Request(question=next(self._questions), with_masks=True)
        self._client.call_async(request).add_done_callback(on_reply)

    def sizes(self) -> dict[str, int]:
        return {"objects": len(self._session.index.objects), **self._memory_mb}

    def _note(self, array: DiagnosticArray) -> None:
        for status in array.status:
            if self.asked and status.level == DiagnosticStatus.ERROR:
                self.errors.add(status.message)
            for own in (own for own in status.values if own.key == "memory_mb"):
                self._memory_mb[f"{status.name.partition(':')[0]}_mb"] = int(own.value)


@app.command()
def soak(
    recording: Path,
    minutes: Annotated[float, typer.Option(min=0, help="Counted from the first object.")] = 30,
    realtime: Annotated[bool, typer.Option(help="Do not wait for the mapper.")] = False,
    keep: Annotated[Path | None, typer.Option(help="A folder for the scene.")] = None,
) -> None:
    """Print how the calls went, and how much has grown since the second lap."""
    stamps_ns = [frame.stamp_ns for frame in open_recording(recording)]
    stay_on_loopback()
    laps: list[dict[str, int]] = []
    with ExitStack() as undo:
        folder = str(keep or undo.enter_context(tempfile.TemporaryDirectory()))
        session = Session(undo)
        watch = Watch(session)
        session.start_ready(ROOM_QUESTIONS[0], scene_dir=folder)
        session.start("player", input=str(recording.resolve()), realtime=realtime, loop=True)
        session.wait_for(lambda: session.index.objects)
        while session.call(Ask, "ask", question=ROOM_QUESTIONS[0]).answer.status == "not_ready":
            time.sleep(0.2)
        started, lap_ns = time.monotonic(), stamps_ns[-1] - stamps_ns[0] + LAP_GAP_NS
        while time.monotonic() - started < 60 * minutes:
            watch.ask()
            session.wait_for(lambda: time.monotonic() - started >= watch.asked)
            if stamp_ns(session.index) - stamps_ns[0] >= (len(laps) + 1) * lap_ns:
                laps.append(watch.sizes())
                print(json.dumps({"lap": len(laps), "s": watch.asked, **laps[-1]}), flush=True)
        ended = time.monotonic()
        session.wait_for(
            lambda: len(watch.times_s) == watch.asked or time.monotonic() - ended > REPLY_S
        )
        last = watch.sizes()
    report = {
        "questions": watch.asked,
        "failed": len(watch.failed) + watch.asked - len(watch.times_s),
        "errors": sorted({*watch.errors, *watch.failed}),
        "ask_s": spread(watch.times_s),
        "laps": len(laps),
        "last": last,
        "growth_after_second_lap": {
            name: round(last[name] / size - 1, 3) for lap in laps[1:2] for name, size in lap.items()
        },
    }
    print(json.dumps(report))


if __name__ == "__main__":
    run(app, "soak")
