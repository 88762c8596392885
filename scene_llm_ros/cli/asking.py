"""`scene-llm ask`."""

import json
import sys
from pathlib import Path

from scene_llm_ros.cli.printing import object_table
from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_text
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.request import Request, read_question_line
from scene_llm_ros.rooms.loading import Scenes, load_scene
from scene_llm_ros.view.export import save_masks


def raise_if_refused(answer: Answer) -> None:
    if answer.status in (Status.BAD_REQUEST, Status.FAILED):
        raise InputError(answer.answer)


def ask_one(
    path: Path,
    scene: str | None,
    request: Request,
    answerer: Reasoner,
    as_json: bool,
    masks: Path | None,
) -> None:
    snapshot = load_scene(path, scene)
    answer = answerer.answer(snapshot, request)
    if as_json:
        print(json.dumps(answer.to_dict()))
    if not as_json:
        for warning in answer.warnings:
            print(warning, file=sys.stderr)
    raise_if_refused(answer)
    if masks is not None:
        save_masks(snapshot, answer.objects, masks.expanduser())
    if not as_json:
        print(answer.answer)
        if answer.objects:
            print(object_table(answer.objects))


def ask_file(
    path: Path,
    scene: str | None,
    questions: Path,
    defaults: Request,
    answerer: Reasoner,
    as_json: bool,
) -> None:
    """A line that cannot be used gets a `bad_request`, so that answers stay in step with lines."""
    scenes = Scenes(path)
    rows = enumerate(read_text(questions).split("\n"), 1)
    lines = [(number, line) for number, line in rows if line.strip()]
    problems = []
    for number, line in lines:
        try:
            request, name = read_question_line(line, defaults)
            answer = answerer.answer(scenes.get(name or scene), request)
        except InputError as error:
            answer = Answer(Status.BAD_REQUEST, str(error))
            problems.append(f"{questions}, line {number}: {error}")
        print(json.dumps(answer.to_dict()) if as_json else answer.answer, flush=True)
    if not lines:
        raise InputError(f"{questions} holds no questions.")
    if problems:
        raise InputError(f"{problems[0]} ({len(problems)} of {len(lines)} lines were unusable)")
