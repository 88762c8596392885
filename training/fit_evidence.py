"""Fit the weights of scene_llm_ros/tracking/evidence.yaml on generated flats.

    python -m training.fit_evidence --cache ~/yardstick

It maps the `fit` flats with the weights that there are, notes each decision with what was true, and
fits a logistic regression to each kind. The weights change what is met, so run it twice.
"""

import json
import logging
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
import yaml
from scipy.optimize import minimize
from scipy.special import log_expit

from scene_llm_ros.api import Mapper, save_scene
from scene_llm_ros.files import read_text
from scene_llm_ros.tracking import evidence
from training.commands import run
from training.data.flats import flat_folder, later_folder
from training.learning.evidence_cases import Case, Cases, look_cases, move_cases, watch, watch_video
from training.scoring.network_cache import remembering
from training.scoring.truth import read_truth

HEADER = "# Log-odds for each cue of evidence.py, from training.fit_evidence.\n"
RIDGE = 0.2

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    cache: Annotated[Path, typer.Option(help="That of training.evaluate_perception.")],
    flats: Annotated[int, typer.Option(min=1)] = 14,
    tables: Annotated[int, typer.Option(min=0, help="Crowded ones.")] = 14,
    videos: Annotated[int, typer.Option(min=1, help="Flats that are mapped without depth.")] = 4,
    output: Path = evidence.WEIGHTS,
) -> None:
    cache, cases = cache.expanduser(), Cases()
    (cache / "balanced").mkdir(parents=True, exist_ok=True)
    with remembering(cache / "networks"):
        mapper = Mapper()
    for number, is_table in [(n, False) for n in range(flats)] + [(n, True) for n in range(tables)]:
        truth = read_truth(folder := flat_folder(cache, "fit", number, is_table))
        scene = watch(mapper, folder, truth, cases)
        save_scene(scene, cache / "balanced" / f"{folder.name}.scene")
        if is_table:  # another table's things stand in for a rearrangement
            other = flat_folder(cache, "fit", (number + 1) % max(tables, 2), is_table)
            things = [entry.id for entry in truth.objects if entry.label not in ("table", "chair")]
            cases.look += look_cases(scene, truth, folder, dict.fromkeys(things, True))
            cases.look += look_cases(scene, truth, other, dict.fromkeys(things, False))
        else:
            changes = json.loads(
                read_text((later := later_folder(cache, "fit", number)) / "changes.json")
            )
            stayed = {
                e.id: e.id not in changes["moved"] + changes["removed"] for e in truth.objects
            }
            cases.look += look_cases(scene, truth, later, stayed)
            cases.move += move_cases(mapper, truth, later)
        log.info("%s: %s", folder.name, {key: len(own) for key, own in vars(cases).items()})
    for folder in (flat_folder(cache, "fit", number) for number in range(videos)):
        watch_video(mapper, folder, read_truth(folder), cases)
    fitted = {decision: fit_odds(own) for decision, own in vars(cases).items()}
    output.write_text(HEADER + yaml.safe_dump(fitted, sort_keys=False))


def fit_odds(cases: list[Case]) -> dict[str, float]:
    names = list(cases[0][0])
    signed = np.array([[cues[n] * (2 * is_so - 1) for n in names] for cues, is_so in cases])
    # Fitting may set how much a cue counts, but must not flip its sign.
    bounds = [(None if name == "prior" else 0, None) for name in names]

    def loss(weights: np.ndarray) -> float:
        return -log_expit(signed @ weights).sum() + RIDGE * np.sum(weights**2) / 2

    best = minimize(loss, np.zeros(len(names)), bounds=bounds)
    return {name: round(float(weight), 2) for name, weight in zip(names, best.x, strict=True)}


if __name__ == "__main__":
    run(app, "fit_evidence")
