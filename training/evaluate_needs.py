"""Score the reasoner on needs, such as "I spilled something", among the objects of a room.

    python -m training.evaluate_needs training/needs/development.jsonl

A line of the file is {"scene": ROOM, "question": NEED, "labels": [...]}, with the labels that serve
the need, or none if nothing in the room does. The rooms are an object list, by default the
`rooms.json` beside the file. A need is right when the answer's first object has one of its labels.
An unserved need is refused when the answer is `not_found`. The files in `needs/` are model-written.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path
from typing import Any

from scene_llm_ros.api import (
    InputError,
    Reasoner,
    ReasonerSettings,
    Request,
    SceneLlmError,
    load_scene,
)
from scene_llm_ros.settings import REASONERS
from training.scoring.needs import Need, read_needs


def evaluate(
    needs: list[Need], rooms: Path, settings: ReasonerSettings | None = None, name: str = "auto"
) -> dict[str, Any]:
    scenes = {name: load_scene(rooms, name) for name in {need.scene for need in needs}}
    for need in needs:
        if absent := set(need.labels) - {entry.label for entry in scenes[need.scene].objects}:
            raise InputError(f"{need.scene} has no {min(absent)}, which {need.question!r} expects.")
    reasoner = Reasoner(settings)
    reasoner.warm_up()
    answers = [
        reasoner.answer(scenes[need.scene], Request(need.question, reasoner=name)) for need in needs
    ]
    served: list[bool] = []
    unserved: list[bool] = []
    failures = []
    for need, answer in zip(needs, answers, strict=True):
        (served if need.labels else unserved).append(need.is_met_by(answer))
        if not need.is_met_by(answer):
            wanted = " or ".join(need.labels) or "nothing"
            failures.append(f"{need.scene} | {need.question} | {wanted} | {answer.answer}")
    return {
        "served": len(served),
        "right": _share(served),
        "unserved": len(unserved),
        "refused": _share(unserved),
        "median_ms": round(1000 * statistics.median(answer.elapsed_s for answer in answers), 1),
        "failures": failures,
    }


def _share(marks: list[bool]) -> float | None:
    return round(sum(marks) / len(marks), 3) if marks else None


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("needs", type=Path, help="a file of JSON lines")
    parser.add_argument("--rooms", type=Path, help="an object list of many scenes")
    parser.add_argument("--sentence-encoder", default=ReasonerSettings().sentence_encoder)
    parser.add_argument("--reasoner", choices=REASONERS, default="auto")
    arguments = parser.parse_args()
    settings = ReasonerSettings(sentence_encoder=arguments.sentence_encoder)
    rooms = arguments.rooms or arguments.needs.with_name("rooms.json")
    try:
        report = evaluate(read_needs(arguments.needs), rooms, settings, arguments.reasoner)
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
