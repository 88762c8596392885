"""Adding to an answer the places to drive to."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.request import Request
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.navigation.approach import Approacher

MAX_OBJECTS = 20  # of an answer, the first


def with_approach(
    answer: Answer, snapshot: Snapshot, request: Request, approacher: Approacher
) -> Answer:
    entries = [snapshot.entries[own.id] for own in answer.objects[:MAX_OBJECTS]]
    entries = [entry for entry in entries if entry.has_geometry and not entry.landmark]
    robot = request.robot or request.viewpoint or snapshot.viewpoint
    if not entries or not (found := approacher.poses(snapshot, entries, robot, request.occupancy)):
        return answer
    poses = {entry.id: own for entry, own in zip(entries, found, strict=True)}
    objects = tuple(replace(own, approach=poses.get(own.id, ())) for own in answer.objects)
    lacking = f" No free place within reach of {id_token(entries[0].id)} is known to be reachable."
    explanation = answer.explanation + lacking * (not found[0])
    return replace(answer, objects=objects, explanation=explanation.strip())
