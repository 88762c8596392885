"""An answer's views on the command line: drawn in the terminal, and saved as files."""

import sys
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from rich.color import Color
from rich.columns import Columns
from rich.console import Console
from rich.style import Style
from rich.text import Text

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import replacing
from scene_llm_ros.language.answer import Answer, ObjectView

ALONE_PX, AMONG_OTHERS_PX = 40, 24  # the longer side. A character is one wide and two high
HALF_BLOCK = "\N{UPPER HALF BLOCK}"


@dataclass(frozen=True)
class Pictures:
    """What is to be done with them."""

    draw: bool = False
    """Only a terminal with colours is drawn in."""
    folder: Path | None = None

    @property
    def are_wanted(self) -> bool:
        return self.folder is not None or self._console() is not None

    def show(self, answer: Answer) -> None:
        if answer.views and (console := self._console()):
            side_px = min(ALONE_PX if len(answer.views) == 1 else AMONG_OTHERS_PX, console.width)
            console.print(Columns([_drawn(view, side_px) for view in answer.views], padding=(0, 2)))
        for view in answer.views if self.folder else ():
            print(f"Saved {self._save(view)}", file=sys.stderr)

    def _console(self) -> Console | None:
        console = Console()
        has_colors = console.color_system is not None and not console.no_color
        is_able = sys.stdout.isatty() and has_colors and console.encoding.startswith("utf")
        return console if self.draw and is_able else None

    def _save(self, view: ObjectView) -> Path:
        assert self.folder is not None
        path = self.folder.expanduser() / f"{view.id}-{view.stamp_ns}.jpg"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as draft:
                draft.write_bytes(view.jpeg)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error
        return path


def _drawn(view: ObjectView, side_px: int) -> Text:
    """With its ID under it."""
    bgr = cv2.imdecode(np.frombuffer(view.jpeg, np.uint8), cv2.IMREAD_COLOR) if view.jpeg else None
    if bgr is None:
        return Text(f"{view.id} (its picture is damaged)")
    height, width = (side * side_px / max(bgr.shape[:2]) for side in bgr.shape[:2])
    size = max(round(width), 1), 2 * max(round(height / 2), 1)
    rgb = cv2.resize(bgr, size, interpolation=cv2.INTER_AREA)[..., ::-1].tolist()
    text = Text(no_wrap=True)
    for upper, lower in zip(rgb[::2], rgb[1::2], strict=True):
        for above, below in zip(upper, lower, strict=True):
            text.append(
                HALF_BLOCK, Style(color=Color.from_rgb(*above), bgcolor=Color.from_rgb(*below))
            )
        text.append("\n")
    return text.append(str(view.id))
