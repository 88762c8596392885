"""Several answers on one sheet, beside a camera image and the whole map."""

import math
import textwrap
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.drawing import BACKGROUND, DPI, draw_map, side_view
from scene_llm_ros.view.footage import best_picture
from scene_llm_ros.view.picture import save_figure

COLUMNS = 4


def save_answer_sheet(
    snapshot: Snapshot,
    answers: list[tuple[str, str, list[int]]],
    overlay: np.ndarray | None,
    path: Path,
    credit: str = "",
) -> None:
    """Each answer is its question, its text and its object IDs."""
    rows = math.ceil((len(answers) + 2) / COLUMNS)
    figure = Figure(figsize=(18, 4.7 * rows), dpi=DPI, facecolor=BACKGROUND)
    figure.subplots_adjust(0.01, 0.03, 0.99, 1 - 0.2 / rows, wspace=0.04, hspace=0.3)
    panels = figure.subplots(rows, COLUMNS, squeeze=False).ravel()
    if overlay is not None:
        panels[0].imshow(overlay)
    for panel, ids in zip(panels[1:], [[], *(ids for *_, ids in answers)], strict=False):
        if not snapshot.is_video:
            draw_map(panel, snapshot, side_view(snapshot), ids, others=panel is panels[1])
        elif (ids or panel is panels[1]) and (picture := best_picture(snapshot, ids)) is not None:
            panel.imshow(picture)
    captions = [
        ("The camera", "Masks and IDs, as they are tracked"),
        ("The memory", f"{len(snapshot.present)} objects"),
        *(answer[:2] for answer in answers),
    ]
    for panel in panels:
        panel.set_axis_off()
    for panel, (title, text) in zip(panels, captions, strict=False):
        cell = panel.get_position(original=True)
        left, top = cell.x0, cell.y1 + 0.17 / rows
        figure.text(
            left, top, title, color="white", size=14, weight="bold", va="top", parse_math=False
        )
        lines = textwrap.fill(text, 50, max_lines=2)
        figure.text(
            left, top - 0.065 / rows, lines, color="lightgrey", size=11, va="top", parse_math=False
        )
    figure.text(0.01, 0.008, credit, color="grey", size=9)
    save_figure(figure, path)
