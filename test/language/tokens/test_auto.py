"""`auto` between the grammar and the token model."""

import subprocess
import sys

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

STUDY = snapshot_from_rows(study.ROWS, "study")
BEYOND_THE_GRAMMAR = "pick the mug that is most remote from the laptop"


def ids(answer):
    return [entry.id for entry in answer.objects]


def test_the_token_model_decides_what_the_grammar_misreads(shared_reasoner):
    alone = shared_reasoner.answer(STUDY, Request(BEYOND_THE_GRAMMAR, reasoner="geometric"))
    both = shared_reasoner.answer(STUDY, BEYOND_THE_GRAMMAR)
    assert ids(alone) != [15]
    assert (both.reasoner, ids(both)) == ("tokens", [15])


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("the mug on the couch", Status.NOT_FOUND),
        ("could you please bring me the mug on the couch", Status.NOT_FOUND),
        ("where is the wobbly piano?", Status.NOT_FOUND),
        ("is the laptop charging?", Status.NOT_FOUND),
    ],
)
def test_it_does_not_talk_the_grammar_out_of_an_honest_no(shared_reasoner, question, status):
    answer = shared_reasoner.answer(STUDY, question)
    assert (answer.reasoner, answer.status) == ("geometric", status)


def test_a_broken_checkpoint_costs_only_a_warning(tmp_path):
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(tmp_path)))
    answer = reasoner.answer(STUDY, "fetch the wobbly backpack")
    assert (answer.reasoner, ids(answer)) == ("geometric", [51])
    assert "is not a checkpoint" in answer.warnings[-1]


def test_pytorch_is_loaded_only_for_a_question_that_needs_it(shared_reasoner, study_file):
    shared_reasoner.warm_up()  # an export would load it
    program = (
        "import sys; from scene_llm_ros.api import *; scene = load_scene(sys.argv[1])\n"
        "Reasoner().answer(scene, 'where is the red mug?')\n"
        "Reasoner(ReasonerSettings(auto_uses_tokens=False)).answer(scene, sys.argv[2])\n"
        "print('torch' in sys.modules)"
    )
    command = [sys.executable, "-c", program, study_file, BEYOND_THE_GRAMMAR]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "False\n"
