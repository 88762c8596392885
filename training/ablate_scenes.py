"""What labels, 2D features and 3D features each add to the token model, on real maps.

    python -m training.ablate_scenes --data recordings --maps ~/maps

`--maps` holds NAME.scene for each recording. The questions are those that ask for objects. No
other reasoner helps, and nothing is fine-tuned.
"""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import numpy as np
import rich
import typer
from rich.table import Table

from scene_llm_ros.api import ModelSettings, ReasonerSettings, Request, load_scene
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens.reasoner import TokenReasoner
from training.commands import run
from training.evaluate_perception import folders
from training.scoring.ablations import without_2d, without_3d, without_labels
from training.scoring.scenes import is_right
from training.scoring.truth import read_truth

ABLATIONS = {
    "everything": (),
    "no 2D": (without_2d,),
    "no 3D": (without_3d,),
    "no labels": (without_labels,),
    "no labels, no 2D": (without_labels, without_2d),
    "no labels, no 3D": (without_labels, without_3d),
}
WORDED = ("count", "qa")  # these kinds of question are answered in words

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    data: Annotated[Path, typer.Option(help="Holds scenes/ and tables/.")],
    maps: Path = Path(),
    sets: str = "kitchen,lounge,tables",
) -> None:
    settings, models, names = ReasonerSettings(), ModelSettings(), sets.split(",")
    table = Table("Percent right", *names, "all")
    indexer = Indexer(settings, models)
    for title, changes in ABLATIONS.items():
        # A new one, since a prefix is kept for as long as the labels and the boxes are the same.
        reasoner, marks = (
            TokenReasoner(indexer, settings, models),
            defaultdict[str, list[bool]](list),
        )
        for name in names:
            for folder in folders(name, data, maps, 0):
                scene, truth = load_scene(maps / f"{folder.name}.scene"), read_truth(folder)
                for change in changes:
                    scene = change(scene)
                for row in (row for row in truth.questions if row["kind"] not in WORDED):
                    found = [
                        scene.entries[key]
                        for key in reasoner.found(scene, Request(row["question"]))
                    ]
                    mark = is_right(
                        row, "", found, truth.listed(row.get("targets", ())), truth.match
                    )
                    marks[name].append(mark)
                    marks["all"].append(mark)
        table.add_row(
            title, *(f"{100 * np.mean(marks[n]):.0f} of {len(marks[n])}" for n in (*names, "all"))
        )
    rich.print(table)


if __name__ == "__main__":
    run(app, "ablate_scenes")
