"""Score conversations on generated dialogues.

    python -m training.evaluate_dialogue                         # on the held-out wordings
    python -m training.evaluate_dialogue --wordings development  # with what went wrong

A dialogue is right when every one of its two to four turns is. The homes are boxes with true
labels, so this measures the conversation and not the mapper. The wordings are model-written.
"""

import json
import re
import statistics
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Annotated, Any

import numpy as np
import typer

from scene_llm_ros.api import (
    Answer,
    Conversation,
    InputError,
    Reasoner,
    Request,
    SceneObject,
    Snapshot,
)
from scene_llm_ros.geometry.boxes import Box, vector
from training.commands import run
from training.data.dialogues.homes import Home
from training.data.dialogues.scripts import Asker, Script, Step, load_wordings

WORDINGS = ("held_out", "development")
ROUNDING_M = 0.011

app = typer.Typer(add_completion=False)


class Overheard(Reasoner):
    """It notes what it is asked."""

    asked: tuple[str, ...] = ()

    def answer(self, snapshot: Snapshot, request: Request | str) -> Answer:
        self.asked += (request if isinstance(request, str) else request.question,)
        return super().answer(snapshot, request)


def snapshot_of(home: Home) -> Snapshot:
    entries = {
        own.id: SceneObject(
            own.id,
            own.label,
            Box(own.center, vector(np.array(own.size))),
            color_word=own.color,
            room=own.room,
            state="missing" if own.missing else "present",
        )
        for own in home.items.values()
    }
    return Snapshot(entries, home.name, merged=dict(home.merged), viewpoint=home.viewpoint)


def is_right(step: Step, answer: Answer, asked: tuple[str, ...]) -> bool:
    ids = {own.id for own in answer.objects}
    numbers = [float(own) for own in re.findall(r"\d+\.\d+", answer.short_answer)]
    return all(
        (
            not step.statuses or answer.status.value in step.statuses,
            step.ids is None or ids == step.ids,
            step.one_of is None or (len(ids) == 1 and ids <= step.one_of),
            step.short in (None, answer.short_answer),
            step.numbers is None
            or (
                len(numbers) == len(step.numbers)
                and np.allclose(numbers, step.numbers, 0, ROUNDING_M)
            ),
            step.says in answer.answer,
            step.passes_on is None or any(f"<OBJ{step.passes_on:03d}>" in own for own in asked),
        )
    )


def play(script: Script, reasoner: Overheard, name: str) -> list[tuple[Step, Answer, bool]]:
    """Up to the first turn that is wrong."""
    conversation, turns = Conversation(reasoner), list[tuple[Step, Answer, bool]]()
    step, snapshot = next(script), Snapshot()
    with suppress(StopIteration):
        while True:
            if not turns or step.home is not turns[-1][0].home:
                snapshot = snapshot_of(step.home)
            reasoner.asked = ()
            answer = conversation.answer(snapshot, Request(step.text, reasoner=name))
            turns.append((step, answer, is_right(step, answer, reasoner.asked)))
            if not turns[-1][2]:
                break
            step = script.send([own.id for own in answer.objects])
    return turns


def evaluate(
    reasoner: Overheard, wordings: str, count: int, seed: int = 0, name: str = "auto"
) -> dict[str, Any]:
    known = load_wordings(wordings)
    askers = (Asker(Random(f"{wordings} {seed} {number}"), known) for number in range(count))
    played = [play(asker.dialogue(), reasoner, name) for asker in askers]
    failed = [turns for turns in played if not turns[-1][2]]
    later = [turn for turns in played for turn in turns[1:]]
    report: dict[str, Any] = {
        "dialogues": count,
        "right": round(1 - len(failed) / count, 3),
        "wrong_at_the_first_turn": sum(len(turns) == 1 for turns in failed),
        "follow_ups": len(later),
        "follow_ups_right": round(statistics.mean(right for *_, right in later), 3),
        "median_ms": round(1000 * statistics.median(own.elapsed_s for _, own, _ in later), 1),
    }
    if wordings == "development":
        report["wrong_moves"] = dict(Counter(turns[-1][0].move for turns in failed))
        report["failures"] = [
            " | ".join(
                [*(step.text for step, *_ in turns), turns[-1][1].answer, turns[-1][1].explanation]
            )
            for turns in failed
        ]
    return report


@app.command(help=__doc__)
def main(
    wordings: Annotated[str, typer.Option(help=" or ".join(WORDINGS))] = WORDINGS[0],
    count: Annotated[int, typer.Option(min=1)] = 200,
    seed: int = 0,
    reasoner: str = "auto",
) -> None:
    if wordings not in WORDINGS:
        raise InputError(f"--wordings is {' or '.join(WORDINGS)}.")
    (overheard := Overheard()).warm_up()
    print(json.dumps(evaluate(overheard, wordings, count, seed, reasoner), indent=1))


if __name__ == "__main__":
    run(app, "evaluate_dialogue")
