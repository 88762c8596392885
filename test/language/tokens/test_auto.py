"""`auto` between the grammar and the token model."""

from dataclasses import replace

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status, load_scene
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
        ("is the laptop charging?", Status.FAILED),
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


def test_the_model_is_loaded_only_for_a_question_that_needs_it(study_file):
    scene, usual = load_scene(study_file), Reasoner()
    without = Reasoner(ReasonerSettings(auto_uses_tokens=False))
    usual.answer(scene, "where is the red mug?")
    without.answer(scene, BEYOND_THE_GRAMMAR)
    assert not any("engine" in vars(own._router.tokens) for own in (usual, without))
    usual.answer(scene, BEYOND_THE_GRAMMAR)
    assert "engine" in vars(usual._router.tokens)


def test_a_doubtful_find_is_not_hidden_by_the_token_model(shared_reasoner, tote_scene):
    book = shared_reasoner.answer(tote_scene, "the book").objects[0]
    entry = tote_scene.entries[book.id]
    doubtful = replace(
        entry, name="Joke book", score=0.45, label_scores={"book": 0.45, "cereal box": 0.3}
    )
    scene = replace(tote_scene, entries={**tote_scene.entries, book.id: doubtful})
    answer = shared_reasoner.answer(scene, "all the books")
    assert [own.id for own in answer.objects] == [book.id] and answer.warnings
