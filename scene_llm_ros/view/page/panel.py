"""The panel's HTML. Whatever a user or a file wrote goes through `escape`."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from scene_llm_ros.geometry.images import to_jpeg
from scene_llm_ros.language.answer import Answer
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.footage import best_picture

MAX_SHOWN = 8  # objects whose pictures are shown
PICTURE_PX = 640


def title_of(entry: SceneObject) -> str:
    called = f"{entry.name} ({entry.label})" if entry.name else entry.label
    return f"{entry.id} {called}" + f", {entry.state}" * (entry.state != PRESENT)


def answer_html(answer: Answer | None, lit: Sequence[SceneObject], snapshot: Snapshot) -> str:
    parts = []
    if answer is not None:
        parts += [_paragraph(answer.question, "opacity:.7"), _paragraph(answer.answer)]
        notes = (*answer.warnings, answer.explanation)
        parts += [_paragraph(note, "opacity:.6;font-size:.85em") for note in notes if note]
    if lit and (picture := best_picture(snapshot, [entry.id for entry in lit])) is not None:
        parts.append(_picture(to_jpeg(picture, PICTURE_PX), title_of(lit[0]), "100%"))
    for entry in lit[:MAX_SHOWN]:
        parts.append(_paragraph(title_of(entry), "font-weight:600"))
        parts += [_picture(view.jpeg, title_of(entry), "32%") for view in entry.views[:3]]
    if len(lit) > MAX_SHOWN:
        parts.append(_paragraph(f"And {len(lit) - MAX_SHOWN} more."))
    return f'<div id="answer" style="padding:0 .9em .6em;font-size:.85em">{"".join(parts)}</div>'


def _paragraph(text: str, style: str = "") -> str:
    return f'<p style="margin:.4em 0;overflow-wrap:anywhere;{style}">{escape(text)}</p>'


def _picture(jpeg: bytes, title: str, width: str) -> str:
    source = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    return f'<img src="{source}" alt="{escape(title)}" style="width:{width};margin-right:1%">'
