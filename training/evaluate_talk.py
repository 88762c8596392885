"""Score the answers to open-ended requests, and ask each object's description back.

    python -m training.evaluate_talk training/requests/test.jsonl kitchen.scene lounge.scene

The rules are in docs/reference/benchmarks.md. The files in `requests/` are model-written.
"""

import json
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

import typer

from scene_llm_ros.api import Answer, Reasoner, Request, Snapshot
from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.language.geometric import GeometricReasoner
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.checking import check
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import ID
from scene_llm_ros.language.talk.talker import Speech, Talker
from scene_llm_ros.language.tokens.reasoner import TokenReasoner
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.benchmarks.metrics import interval
from training.commands import run
from training.learning.annotated.stock import read_scenes
from training.scoring.talk import does_it, filled, read_wishes

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Examiner:
    """Answers as `auto` does, and keeps count of what the model wrote before the check."""

    def __init__(self, settings: ReasonerSettings, models: ModelSettings) -> None:
        self.reasoner, self._indexer = Reasoner(settings, models), Indexer(settings, models)
        self._grammar = GeometricReasoner(self._indexer)
        self._talker = Talker(self._indexer, TokenReasoner(self._indexer, settings, models).say)
        self.marks, self.seconds = defaultdict[str, list[bool]](list), list[float]()

    def answer(self, scene: Snapshot, text: str) -> tuple[Answer, Speech | None]:
        request, started = Request(text), time.perf_counter()
        speech = self._talker.speak(scene, request, self._grammar.answer(scene, request))
        if speech is None:
            return self.reasoner.answer(scene, request), None
        self.seconds.append(time.perf_counter() - started)
        again = check(speech.checked.text, speech.notes, FactChecker(self._indexer.search(scene)))
        for when, own in (("before", speech.checked), ("after", again)):
            self.marks[f"statements true {when} the check"] += [
                at >= len(own.false) for at in range(own.stated)
            ]
        self.marks["drafts with nothing false"].append(not speech.checked.false)
        return speech.answer, speech


@app.command()
@with_settings
def evaluate(
    requests: Annotated[Path, typer.Argument(help="JSON lines, as in training/requests.")],
    paths: Annotated[list[Path], typer.Argument(metavar="SCENE...")],
    round_trip: Annotated[bool, typer.Option(help="Ask each object's description back.")] = True,
    answers: Annotated[bool, typer.Option("--answers", help="Print every answer.")] = False,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Put each request to each scene, and print a JSON report."""
    wishes, scenes = read_wishes(requests), read_scenes(paths)
    examiner, vocabulary = Examiner(settings, models), load_vocabulary(models.vocabulary)

    def mark(groups: list[str], is_right: bool, **shown: Any) -> None:
        for group in groups:
            examiner.marks[group].append(is_right)
        if answers:
            print(json.dumps({"task": groups[0], "right": is_right} | shown), flush=True)

    for name, scene in scenes.items():
        for wish in wishes:
            if (filling := filled(wish, scene.present, vocabulary)) is not None:
                answer, speech = examiner.answer(scene, text := wish.text(filling))
                is_right = does_it(wish, filling, answer, vocabulary)
                shown = {"request": text, "answer": answer.answer, "talked": bool(speech)}
                false = speech.checked.false if speech else []
                mark([wish.task, "all"], is_right, scene=name, **shown, false=false)
        for entry in scene.present * round_trip:
            told = examiner.answer(scene, f"Describe {id_token(entry.id)}.")[0].answer
            back = examiner.reasoner.answer(scene, text := ID.sub("", told).replace(" .", "."))
            is_right = [own.id for own in back.objects[:1]] == [entry.id]
            mark(["round trip"], is_right, scene=name, request=text, answer=back.answer)
    report: dict[str, Any] = {
        group: {"rows": len(own), "Acc": round(100 * sum(own) / len(own), 1)}
        | {"interval": interval(own)}
        for group, own in examiner.marks.items()
        if own
    }
    print(json.dumps(report | {"median_s": round(statistics.median(examiner.seconds or [0]), 2)}))


if __name__ == "__main__":
    run(app, "evaluate_talk")
