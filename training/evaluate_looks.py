"""Score questions about looks, printed text and state on real maps, and time them.

    python -m training.evaluate_looks training/looks/test.jsonl --data recordings --maps ~/maps

`--maps` holds NAME.scene for each recording that the questions name. The baseline is the same
reasoner with no vision-language model. Nothing that it saw for one question is kept for the next.
"""

import json
import logging
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np
import rich
import typer
from rich.table import Table

from scene_llm_ros.api import Reasoner, ReasonerSettings, Snapshot, Status, load_scene
from scene_llm_ros.files import read_text
from training.commands import run
from training.scoring.looks import is_seen_rightly
from training.scoring.truth import Truth, read_truth

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    questions: Path,
    data: Annotated[Path, typer.Option(help="Holds scenes/ and tables/.")],
    maps: Path = Path(),
    vision_model: str = ReasonerSettings.vision_model,
    failures: Annotated[bool, typer.Option(help="List the wrong answers.")] = False,
) -> None:
    @cache
    def loaded(name: str) -> tuple[Snapshot, Truth]:
        return load_scene(maps / f"{name}.scene"), read_truth(next(data.glob(f"*/{name}")))

    rows = [json.loads(line) for line in read_text(questions).splitlines()]
    table = Table("Percent right", "all", *(topics := sorted({row["topic"] for row in rows})))
    for model in (vision_model, ""):
        reasoner = Reasoner(ReasonerSettings(vision_model=model))
        marks, looked_s, untold = defaultdict[str, list[bool]](list), list[float](), 0
        for row in rows:
            scene, truth = loaded(row["scene"])
            reasoner._router.looker.forget()
            answer = reasoner.answer(scene, row["question"])
            is_right = is_seen_rightly(row, answer, scene, truth)
            for topic in ("all", row["topic"]):
                marks[topic].append(is_right)
            looked_s += [answer.elapsed_s] * (answer.reasoner == "vision")
            untold += answer.status is Status.FAILED
            if failures and model and not is_right:
                log.info("%s | %s | %s", row["question"], answer.reasoner, answer.answer)
        shares = (f"{100 * np.mean(marks[topic]):.0f}" for topic in ("all", *topics))
        table.add_row(Path(model).name or "no model", *shares)
        log.info("%s: it could not tell for %d of %d", model or "No model", untold, len(rows))
        if looked_s:  # the first loads the model
            first, times = looked_s[0], np.percentile(looked_s[1:] or looked_s, (50, 95, 100))
            log.info("%d took a look: %.1f s for the first", len(looked_s), first)
            log.info("The rest: median %.1f s, 95th percentile %.1f s, longest %.1f s", *times)
    rich.print(table)


if __name__ == "__main__":
    run(app, "evaluate_looks")
