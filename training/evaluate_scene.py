"""Score a mapped scene against a folder's `objects.json` and, if it has one, `questions.jsonl`.

    scene-llm map recordings/kitchen -o kitchen.scene
    python -m training.evaluate_scene kitchen.scene recordings/kitchen --failures

The rules are in docs/reference/benchmarks.md.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from scene_llm_ros.api import InputError, Reasoner, Request, SceneLlmError, Snapshot, load_scene
from scene_llm_ros.files import read_text
from scene_llm_ros.language.request import read_question_line
from scene_llm_ros.settings import REASONERS
from training.scoring.scenes import is_right, map_scores


def evaluate(
    scene: Snapshot, labels: Path, given: Path | None = None, reasoner: str = "auto"
) -> dict[str, Any]:
    """`given` holds answers to mark, as the demo writes them. Without it, the scene is asked."""
    truth = load_scene(labels / "objects.json")
    report: dict[str, Any] = map_scores(scene.present, truth.objects)
    if not (labels / "questions.jsonl").exists():
        return report
    questions = _json_lines(labels / "questions.jsonl")
    answers = _json_lines(given) if given else _ask(scene, questions, reasoner)
    if [row["question"] for row in answers] != [row["question"] for row in questions]:
        raise InputError(f"{given} answers other questions than those of {labels}.")
    marks, failures = defaultdict(list), []
    for question, answer in zip(questions, answers, strict=True):
        found = [scene.entries[key] for key in answer["ids"]]
        targets = [truth.entries[key] for key in question.get("targets", ())]
        right = is_right(question, answer["short_answer"], found, targets)
        marks[question["kind"]].append(right)
        if not right:
            failures.append(f"{question['question']} | {answer['answer']}")
    report["questions"] = 1 - len(failures) / sum(map(len, marks.values()))
    report["by_kind"] = {kind: f"{sum(rights)}/{len(rights)}" for kind, rights in marks.items()}
    report["decided_by"] = dict(Counter(answer["reasoner"] for answer in answers))
    return report | {"failures": failures}


def _json_lines(path: Path) -> list[dict[str, Any]]:
    try:
        return [json.loads(line) for line in read_text(path).split("\n") if line.strip()]
    except ValueError as error:
        raise InputError(f"{path} has a line that is not JSON: {error}.") from error


def _ask(scene: Snapshot, questions: list[dict[str, Any]], name: str) -> list[dict[str, Any]]:
    reasoner = Reasoner()
    requests = (
        read_question_line(json.dumps(row), Request("", reasoner=name))[0] for row in questions
    )
    answers = (reasoner.answer(scene, request) for request in requests)
    return [
        answer.to_dict() | {"ids": [entry.id for entry in answer.objects]} for answer in answers
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scene", type=Path, help="a scene file or an object list")
    parser.add_argument("labels", type=Path, help="the folder of objects.json")
    parser.add_argument("--failures", action="store_true", help="list the wrong answers too")
    parser.add_argument("--answers", type=Path, help="mark the demo's answers.jsonl")
    parser.add_argument("--reasoner", choices=REASONERS, default="auto")
    arguments = parser.parse_args()
    try:
        report = evaluate(
            load_scene(arguments.scene), arguments.labels, arguments.answers, arguments.reasoner
        )
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    if not arguments.failures:
        report.pop("failures", None)
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
