"""Questions by need, each with the labels that would meet it."""

import json
from dataclasses import dataclass
from pathlib import Path

from scene_llm_ros.api import Answer, InputError, Status
from scene_llm_ros.files import read_text

DEVELOPMENT = Path(__file__).parents[1] / "needs/development.jsonl"


@dataclass(frozen=True)
class Need:
    scene: str
    question: str
    labels: list[str]

    def is_met_by(self, answer: Answer) -> bool:
        if not self.labels:
            return answer.status == Status.NOT_FOUND
        found = answer.status in (Status.ANSWERED, Status.AMBIGUOUS) and bool(answer.objects)
        return found and answer.objects[0].label in self.labels


def read_needs(path: Path) -> list[Need]:
    needs = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            need = Need(row["scene"], row["question"], row["labels"])
            if not isinstance(need.question, str) or not isinstance(need.labels, list):
                raise TypeError
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f'Line {number} of {path} must be JSON with "scene", "question" and a list of '
                '"labels".'
            ) from error
        needs.append(need)
    if not needs:
        raise InputError(f"{path} has no needs.")
    return needs
