"""Score how the memory follows things that are moved, taken and brought between two visits.

    python -m training.evaluate_changes --data recordings --cache ~/yardstick

The cache is that of training.evaluate_perception. The rules are in docs/reference/benchmarks.md.
"""

import json
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from scene_llm_ros.api import Mapper, Snapshot, load_scene, open_recording, save_scene
from scene_llm_ros.files import read_text
from training.commands import run
from training.data.flats import flat_folder, later_folder
from training.scoring.mapping import carried_on, mapped
from training.scoring.network_cache import remembering
from training.scoring.perception import Metrics, by_item
from training.scoring.truth import Truth, read_truth, table_truth

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    cache: Annotated[Path, typer.Option(help="A folder outside the checkout.")],
    data: Annotated[Path | None, typer.Option(help="Holds tables/groceries-moved.")] = None,
    held_out: Annotated[bool, typer.Option(help="The test flats, or the fitting ones.")] = True,
    flats: Annotated[int, typer.Option(min=0)] = 12,
    restart: Annotated[bool, typer.Option(help="Save and load between the visits.")] = False,
) -> None:
    cache, split = cache.expanduser(), "test" if held_out else "fit"
    with remembering(cache / "networks"):
        mapper = Mapper()
    report = {
        "flats": defaultdict[str, list[float]](list),
        "table": defaultdict[str, list[float]](list),
    }
    for number in range(flats):
        first, second = flat_folder(cache, split, number), later_folder(cache, split, number)
        before = mapped(mapper, open_recording(first))
        if restart:
            save_scene(before, cache / "between.scene")
            mapper.reset(load_scene(cache / "between.scene"))
        scenes = before, carried_on(mapper, open_recording(second))
        changes = json.loads(read_text(second / "changes.json"))
        mark_changes(report["flats"], scenes, (read_truth(first), read_truth(second)), changes)
        log.info("%s", first.name)
    if data:
        mark_table(report["table"], mapper, data / "tables/groceries-moved")
    print(json.dumps({name: summary(marks) for name, marks in report.items()}, indent=1))


def mark_table(marks: Metrics, mapper: Mapper, folder: Path) -> None:
    """Its first half shows one arrangement. Everything but the table is moved in the second."""
    frames = list(open_recording(folder))
    before = mapped(mapper, frames[: len(frames) // 2])
    scenes = before, carried_on(mapper, frames[len(frames) // 2 :])
    truths = table_truth(folder / "before.json"), table_truth(folder / "after.json")
    moved = [entry.id for entry in truths[0].objects if entry.label != "table"]
    mark_changes(marks, scenes, truths, {"moved": moved, "removed": [], "added": []})


def mark_changes(
    marks: Metrics,
    scenes: Sequence[Snapshot],
    truths: Sequence[Truth],
    changes: Mapping[str, list[int]],
) -> None:
    """What the first visit never found cannot go missing or keep its ID, and is left out."""
    then, now = map(by_item, scenes, truths)
    for item, old in then.items():
        if (entry := scenes[1].get(old.id)) is None:
            continue
        is_same = item in now and now[item].id == entry.id
        if item in changes["removed"]:
            marks["removed, and missing"].append(entry.state == "missing")
        elif item in changes["moved"]:
            marks["moved, and kept its ID"].append(is_same)
            marks["moved and found again, and kept its ID"] += [is_same] * (item in now)
            is_placed = any(entry.id == found.id for found in now.values())
            marks["moved, and left a ghost"].append(entry.state == "present" and not is_placed)
        else:
            marks["untouched, but missing or moved"].append(
                entry.state == "missing" or entry.moved_from is not None
            )
    for item, entry in now.items():
        if item not in changes["moved"]:
            is_brought = item in changes["added"]
            marks["brought and found, and new" if is_brought else "untouched, but new"].append(
                entry.is_new
            )


def summary(marks: Metrics) -> dict[str, str]:
    return {name: f"{sum(own):.0f} of {len(own)}" for name, own in sorted(marks.items())}


if __name__ == "__main__":
    run(app, "evaluate_changes")
