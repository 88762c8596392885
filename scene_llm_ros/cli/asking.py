"""`scene-llm ask`."""

import json
from pathlib import Path

from scene_llm_ros.cli.conversing import ask_with_views
from scene_llm_ros.cli.pictures import Pictures
from scene_llm_ros.cli.printing import print_answer
from scene_llm_ros.cli.sources import SceneFile, Source
from scene_llm_ros.errors import InputError, printable
from scene_llm_ros.files import read_text
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.request import Request, read_question_line
from scene_llm_ros.view.export import save_masks


def raise_if_refused(answer: Answer) -> None:
    if answer.status in (Status.BAD_REQUEST, Status.FAILED):
        raise InputError(printable(answer.answer))


def ask_one(
    source: Source, request: Request, as_json: bool, masks: Path | None, pictures: Pictures
) -> None:
    answer = _ask(source, request, pictures)
    if as_json:
        print_answer(answer, as_json)
    if answer.status is Status.FAILED:  # "I cannot tell" may rest on a picture
        pictures.show(answer)
    raise_if_refused(answer)
    if masks is not None:
        save_masks(source.snapshot(), answer.objects, masks.expanduser())
    if not as_json:
        print_answer(answer, as_json)
    pictures.show(answer)


def _ask(source: Source, request: Request, pictures: Pictures) -> Answer:
    return ask_with_views(source, request) if pictures.are_wanted else source.ask(request)


def ask_file(
    source: Source, questions: Path, defaults: Request, as_json: bool, pictures: Pictures
) -> None:
    """A line that cannot be used gets a `bad_request`, so that answers stay in step with lines."""
    rows = enumerate(read_text(questions).split("\n"), 1)
    lines = [(number, line) for number, line in rows if line.strip()]
    problems = []
    for number, line in lines:
        try:
            request, name = read_question_line(line, defaults)
            answer = (
                source.ask(request, name)
                if isinstance(source, SceneFile)
                else _ask(source, request, pictures)
            )
        except InputError as error:
            answer = Answer(Status.BAD_REQUEST, str(error))
            problems.append(f"{questions}, line {number}: {error}")
        print(json.dumps(answer.to_dict()) if as_json else printable(answer.answer), flush=True)
        pictures.show(answer)
    if not lines:
        raise InputError(f"{questions} holds no questions.")
    if problems:
        raise InputError(f"{problems[0]} ({len(problems)} of {len(lines)} lines were unusable)")
