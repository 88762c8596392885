"""What a question asks that pictures cannot tell, or tell only roughly."""

import re
from collections.abc import Iterator

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.query import EXTREMES, Constraint, Description, Query
from scene_llm_ros.language.spatial.image_scoring import SIZES, needs_depth
from scene_llm_ros.language.text.wording import said

NEEDS_DEPTH = Answer(
    Status.FAILED,
    "That needs depth, and this scene is from plain video. Map it with a depth camera.",
)
IN_METRES = ("size", "shape", "distance", "direction")
LENGTH = re.compile(
    r"\b((centi|milli)?met(re|er)s?|inch(es)?)\b"
    r"|(\d|\b(a|one|two|three|four|five|six|ten|many)\b) ?([cm]?m|f(ee|oo)?t)\b",
    re.IGNORECASE,
)


def is_beyond_pictures(query: Query, question: str) -> bool:
    if query.intent in IN_METRES and not query.of_rooms:
        return True
    if query.past and query.past.topic not in ("seen", "before"):  # moving is judged in space
        return True
    if any(target.need for target in query.targets):
        return False
    clues = [c for target in query.targets for c in target.constraints if not c.hint]
    clues += [option.constraint for option in query.options if option.constraint]
    lacking = [clue for clue in clues if needs_depth(clue)]
    exact = query.intent in ("count", "exists")
    return bool(LENGTH.search(question) or (lacking and (exact or lacking == clues)))


def cautions(query: Query) -> Iterator[str]:
    for constraint in (c for target in query.targets for c in _constraints(target)):
        if needs_depth(constraint):
            yield f"It needs depth to tell what is {said(constraint)}, so I left that out."
        elif constraint.name in (*SIZES, *EXTREMES):
            yield "Sizes and distances are as they look in the pictures. True ones need depth."
    if query.standpoint.at or query.standpoint.facing:
        yield "Left and right are as the camera saw them."


def _constraints(description: Description) -> Iterator[Constraint]:
    for constraint in description.constraints:
        yield constraint
        for landmark in constraint.landmarks:
            yield from _constraints(landmark)
