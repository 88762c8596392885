"""Putting every row to a reasoner, and summing up."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scene_llm_ros.api import Answer, InputError, Reasoner
from training.benchmarks.marking import Examiner, is_refusal
from training.benchmarks.metrics import interval
from training.benchmarks.rows import Row


@dataclass(frozen=True)
class Result:
    row: Row
    answer: Answer
    marks: dict[str, float]
    elapsed_s: float

    @property
    def failed(self) -> bool:
        return next(iter(self.marks.values())) < 1


def check(examiner: Examiner, rows: Sequence[Row]) -> None:
    """Raise now for whatever would stop a long run halfway."""
    if not rows:
        raise InputError("No rows are left to score in the chosen scenes.")
    names = list(dict.fromkeys(row.scene for row in rows))
    for scenes in (examiner.scannet.scenes, examiner.seen):
        if len({scenes.get(name) for name in names}) < len(names):
            raise InputError(
                f"An object list holds one unnamed scene, but rows are in {len(names)}."
            )
    for row in rows:
        for key in row.targets:
            examiner.scannet.target(row.scene, key)


def ask(examiner: Examiner, rows: Iterable[Row], reasoner: Reasoner, name: str) -> list[Result]:
    results = []
    for row in rows:
        snapshot, started = examiner.shown(row.scene), time.perf_counter()
        answer = reasoner.answer(snapshot, row.request(name))
        elapsed_s = time.perf_counter() - started
        results.append(Result(row, answer, examiner.marks(row, answer), elapsed_s))
    return results


def summary(examiner: Examiner, results: Sequence[Result], meteor: bool = False) -> dict[str, Any]:
    """Scores are multiplied by 100, as papers print them."""
    groups = defaultdict(list)
    for result in results:
        for group in result.row.groups:
            groups[group].append(result)
    rows, answers = [result.row for result in results], [result.answer for result in results]
    median, p95 = np.percentile([1000 * result.elapsed_s for result in results], [50, 95])
    return {
        "rows": len(results),
        "scores": _percent(examiner.corpus_scores(rows, answers, meteor) | _means(results)),
        "intervals": {
            name: interval([result.marks[name] for result in results]) for name in results[0].marks
        },
        "groups": {
            group: {"rows": len(members)} | _percent(_means(members))
            for group, members in sorted(groups.items())
        },
        "statuses": dict(Counter(answer.status.value for answer in answers).most_common()),
        "decided_by": dict(Counter(answer.reasoner for answer in answers).most_common()),
        "latency_ms": {"median": round(float(median), 2), "p95": round(float(p95), 2)},
    }


def failure(examiner: Examiner, result: Result) -> dict[str, Any]:
    row, answer = result.row, result.answer
    targets = [examiner.scannet.target(row.scene, key) for key in row.targets]
    asker = {"situation": row.situation, "viewpoint": row.viewpoint} if row.situation else {}
    return {
        "scene": row.scene,
        "question": row.text,
        **asker,
        "groups": row.groups,
        "truth": row.answers or [{"id": entry.id, "label": entry.label} for entry in targets],
        "status": answer.status.value,
        "objects": [{"id": entry.id, "label": entry.label} for entry in answer.objects],
        "short_answer": answer.short_answer,
        "answer": answer.answer,
        "explanation": answer.explanation,
    }


def _means(results: Sequence[Result]) -> dict[str, float]:
    marks = [result.marks | {"Refused": is_refusal(result.answer)} for result in results]
    return {name: sum(mark[name] for mark in marks) / len(marks) for name in marks[0]}


def _percent(scores: dict[str, float]) -> dict[str, float]:
    return {name: round(100 * score, 2) for name, score in scores.items()}
