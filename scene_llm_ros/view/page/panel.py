"""The panel's HTML. Whatever a user or a file wrote goes through `escape`."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from scene_llm_ros.geometry.images import to_jpeg
from scene_llm_ros.language.answer import Answer, ObjectView
from scene_llm_ros.memory.objects import PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.footage import best_picture

MAX_SHOWN = 8  # objects whose pictures are shown
PICTURE_PX = 640
THIRD = "max-width:32%;max-height:9em;margin-right:1%"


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
        parts.append(_picture(to_jpeg(picture, PICTURE_PX), title_of(lit[0]), "width:100%"))
    shown = {snapshot.merged.get(own.id, own.id): own for own in answer.views} if answer else {}
    for entry in lit[:MAX_SHOWN]:
        parts.append(_paragraph(title_of(entry), "font-weight:600"))
        if view := shown.pop(entry.id, None):
            parts.append(_evidence(view, title_of(entry), is_alone=len(lit) == 1))
        elif answer is None:
            parts += [_picture(own.picture, title_of(entry), THIRD) for own in entry.views[:3]]
    for key, view in shown.items():  # a "no" has a picture, and no objects
        title = title_of(snapshot.entries[key]) if key in snapshot.entries else str(key)
        parts += [_paragraph(title, "font-weight:600"), _evidence(view, title, len(shown) == 1)]
    if len(lit) > MAX_SHOWN:
        parts.append(_paragraph(f"And {len(lit) - MAX_SHOWN} more."))
    return f'<div id="answer" style="padding:0 .9em .6em;font-size:.85em">{"".join(parts)}</div>'


def earlier_html(turns: Sequence[tuple[str, str]]) -> str:
    """Questions with their answers, latest first."""
    if not turns:
        return ""
    said = "".join(_paragraph(asked, "opacity:.7") + _paragraph(told) for asked, told in turns)
    style = "padding:0 .9em .6em;font-size:.8em;opacity:.7;max-height:12em;overflow-y:auto"
    return (
        f'<div id="earlier" style="{style}">{_paragraph("Earlier", "font-weight:600")}{said}</div>'
    )


def _evidence(view: ObjectView, title: str, is_alone: bool) -> str:
    """Whatever its shape, it is shown whole."""
    height = "18em" if is_alone else "7em"
    return _picture(view.jpeg, title, f"display:block;max-width:100%;max-height:{height}")


def _paragraph(text: str, style: str = "") -> str:
    return f'<p style="margin:.4em 0;overflow-wrap:anywhere;{style}">{escape(text)}</p>'


def _picture(jpeg: bytes, title: str, style: str) -> str:
    source = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    return f'<img src="{source}" alt="{escape(title)}" style="{style}">'
