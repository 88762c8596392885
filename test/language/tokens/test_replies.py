"""What the language model writes is held to what the pointer found."""

import pytest

from scene_llm_ros.api import Request, Status
from scene_llm_ros.language.tokens.outcome import Written
from scene_llm_ros.language.tokens.replies import answer_of
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

STUDY = snapshot_from_rows(study.ROWS, "study")


@pytest.mark.parametrize(
    ("question", "words", "status", "short"),
    [
        ("how many mugs are there?", " 17", Status.ANSWERED, "3"),
        ("is there a piano?", " yes", Status.ANSWERED, "no"),
        ("what colour is the backpack?", " purple", Status.FAILED, ""),
        ("where is the backpack?", " <OBJ999>", Status.FAILED, ""),
        ("where is the backpack?", " none", Status.ANSWERED, "backpack"),
    ],
)
def test_an_invented_word_does_not_get_out(shared_reasoner, question, words, status, short):
    _, pointing = shared_reasoner._router.tokens.answer(STUDY, Request(question))
    answer = answer_of(pointing, Written(words, []))
    assert (answer.status, answer.short_answer) == (status, short)
