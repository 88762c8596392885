"""A picture of the map, from above and from one side, with an answer lit up."""

import textwrap
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import replacing
from scene_llm_ros.language.answer import Answer
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.drawing import BACKGROUND, DPI, draw_map, side_view
from scene_llm_ros.view.footage import SUFFIXES


def save_picture(snapshot: Snapshot, path: Path, answer: Answer | None = None) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"Cannot write {path}: a picture's name ends in {' or '.join(SUFFIXES)}.")
    lit = [summary.id for summary in answer.objects] if answer else []
    figure = Figure(figsize=(18, 9.5), dpi=DPI, facecolor=BACKGROUND)
    figure.subplots_adjust(0.03, 0.04, 0.99, 0.9, wspace=0.03)
    plan, side = figure.subplots(1, 2)
    draw_map(plan, snapshot, np.eye(3), lit)
    draw_map(side, snapshot, side_view(snapshot), lit)
    side.set_axis_off()
    lines = [answer.question, answer.answer] if answer else [f"{len(snapshot.present)} objects"]
    title = "\n".join(textwrap.shorten(line, 170) for line in lines)
    figure.suptitle(title, color="white", fontsize=14, parse_math=False)
    save_figure(figure, path)


def save_figure(figure: Figure, path: Path) -> None:
    try:
        with replacing(path) as draft:
            figure.savefig(draft)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
