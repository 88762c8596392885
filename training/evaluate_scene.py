"""Score a mapped scene against a folder's `objects.json` and, if it has one, `questions.jsonl`.

    scene-llm map recordings/kitchen -o kitchen.scene
    python -m training.evaluate_scene kitchen.scene recordings/kitchen --failures

The rules are in docs/benchmarks.md.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from scene_llm_ros.api import Reasoner, SceneLlmError, Snapshot, load_scene
from scene_llm_ros.files import read_text
from training.scene_metrics import is_right, map_scores


def evaluate(scene: Snapshot, labels: Path) -> dict[str, Any]:
    truth = load_scene(labels / "objects.json")
    report: dict[str, Any] = map_scores(scene.objects, truth.objects)
    if not (labels / "questions.jsonl").exists():
        return report
    reasoner = Reasoner()
    marks, failures = defaultdict(list), []
    for line in filter(str.strip, read_text(labels / "questions.jsonl").split("\n")):
        question = json.loads(line)
        answer = reasoner.answer(scene, question["question"])
        found = [scene.entries[entry.id] for entry in answer.objects]
        targets = [truth.entries[target] for target in question["targets"]]
        right = is_right(question, answer.short_answer, found, targets)
        marks[question["kind"]].append(right)
        if not right:
            failures.append(f"{question['question']} | {answer.explanation} | {answer.answer}")
    report["questions"] = 1 - len(failures) / sum(map(len, marks.values()))
    report["by_kind"] = {kind: f"{sum(rights)}/{len(rights)}" for kind, rights in marks.items()}
    return report | {"failures": failures}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scene", type=Path, help="a scene file or an object list")
    parser.add_argument("labels", type=Path, help="the folder of objects.json")
    parser.add_argument("--failures", action="store_true", help="list the wrong answers too")
    arguments = parser.parse_args()
    try:
        report = evaluate(load_scene(arguments.scene), arguments.labels)
    except SceneLlmError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    if not arguments.failures:
        report.pop("failures", None)
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
