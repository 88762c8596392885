"""A run's marks over time, as JSON lines and as a picture."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure


def record(folder: Path, rows: list[dict[str, Any]]) -> None:
    """Each row has `stage`, `step` and `split`, and then marks."""
    path = folder / "curves.jsonl"
    with path.open("a") as file:
        file.writelines(f"{json.dumps(row)}\n" for row in rows)
    series: dict[str, dict[str, list[tuple[int, float]]]] = defaultdict(lambda: defaultdict(list))
    for row in map(json.loads, path.read_text().splitlines()):
        for name in (name for name in row if name.endswith(("loss", "right"))):
            series[f"{row['stage']}: {name}"][row["split"]].append((row["step"], row[name]))
    figure = Figure(figsize=(9, 1.2 * len(series) + 1), layout="constrained")
    for place, (title, splits) in enumerate(series.items(), 1):
        axes = figure.add_subplot(-(-len(series) // 2), 2, place, title=title)
        for split, points in splits.items():
            axes.plot(*zip(*points, strict=True), marker=".", label=split)
        axes.legend()
    figure.savefig(folder / "curves.png")
