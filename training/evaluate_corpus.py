"""Score a reasoner on simulated scenes, in wordings and with furniture that training never saw.

    python -m training.evaluate_corpus --reasoner tokens

The rules are in training/README.md.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from scene_llm_ros.api import Answer, InputError, Reasoner, Request, Status
from scene_llm_ros.cli.options import with_settings
from scene_llm_ros.language.tokens.findings import NOTHING
from scene_llm_ros.settings import REASONERS, ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.benchmarks.metrics import interval
from training.commands import run
from training.data.bank.looks import load_bank
from training.data.corpus.corpus import Corpus, Example, SimulatedLesson
from training.data.corpus.meaning import Meaning

TASKS = {"one": 35, "many": 13, "need": 13, "room": 13, "short": 13, "situated": 13}
QUESTIONS = 16  # about one scene
MOST_OBJECTS = 100

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def is_right(meaning: Meaning, answer: Answer) -> bool:
    found, wanted = [entry.id for entry in answer.objects], meaning.answers or []
    if meaning.short == NOTHING:
        return answer.status is Status.NOT_FOUND
    if meaning.short:
        return answer.short_answer.lower() == meaning.short
    if meaning.form == "all":
        return set(found) == set(wanted)
    return bool(found) and found[0] in wanted


def rows(corpus: Corpus, seed: int, limit: int) -> Iterator[tuple[SimulatedLesson, Example]]:
    scene = 0
    while limit > 0:
        lesson = corpus.lesson(f"test {seed} {scene}", QUESTIONS, TASKS)
        yield from ((lesson, example) for example in lesson.examples[:limit])
        scene, limit = scene + 1, limit - len(lesson.examples)


@app.command()
@with_settings
def evaluate(
    reasoner: Annotated[str, typer.Option(help=f"One of {', '.join(REASONERS)}.")] = "auto",
    limit: Annotated[int, typer.Option(min=1, help="How many questions.")] = 1000,
    seed: Annotated[int, typer.Option(help="Another gives other scenes.")] = 0,
    furniture: Annotated[int | None, typer.Option(min=1, help="Use only so many models.")] = None,
    failures: Annotated[bool, typer.Option("--failures", help="List the wrong answers.")] = False,
    *,
    settings: ReasonerSettings,
    models: ModelSettings,
) -> None:
    """Score a reasoner on held-out simulated questions, and print a JSON report."""
    if reasoner not in REASONERS:
        raise InputError(f"There is no reasoner {reasoner!r}. Choose from {', '.join(REASONERS)}.")
    bank = load_bank(models, settings.point_encoder, furniture, tests=True)
    corpus = Corpus(load_vocabulary(models.vocabulary), bank, True, MOST_OBJECTS)
    answerer, console = Reasoner(settings, models), Console(stderr=True)
    marks, deciders, wrong = defaultdict(list), Counter[str](), []
    shown = rows(corpus, seed, limit)
    for lesson, example in track(
        shown, total=limit, console=console, disable=not console.is_terminal
    ):
        scene = lesson.sighting.snapshot
        answer = answerer.answer(scene, Request(example.text, reasoner=reasoner))
        right = is_right(example.meaning, answer)
        for group in ("all", example.meaning.task, lesson.source):
            marks[group].append(right)
        deciders[answer.reasoner] += 1
        if not right:
            truth = example.meaning.short or example.meaning.answers
            wrong.append(f"{example.text} | {truth} | {answer.answer} {answer.explanation}")
    report: dict[str, Any] = {
        group: {
            "rows": len(own),
            "Acc": round(100 * sum(own) / len(own), 1),
            "interval": interval(own),
        }
        for group, own in sorted(marks.items())
    }
    report["decided_by"] = dict(deciders)
    print(json.dumps(report | ({"failures": wrong} if failures else {}), indent=1))


if __name__ == "__main__":
    run(app, "evaluate_corpus")
