"""Open-ended requests about the study, with the shipped model."""

import re
from dataclasses import replace

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status, load_scene
from scene_llm_ros.language.talk.plans import GAP, chores
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase
from support.study import ROWS

STUDY = snapshot_from_rows(ROWS, "study")


@pytest.fixture
def ask(shared_reasoner):
    return lambda text, **more: shared_reasoner.answer(STUDY, Request(text, **more))


def ids(answer):
    return [entry.id for entry in answer.objects]


def talked(answer):
    return answer.reasoner == "tokens" and answer.explanation.startswith("Written from the notes")


@pytest.mark.parametrize("reasoner", ["auto", "tokens"])
def test_an_id_is_described_and_the_description_finds_it_again(ask, reasoner):
    answer = ask("Tell me about <OBJ015>.", reasoner=reasoner)
    assert talked(answer) and ids(answer) == [15]
    assert answer.answer == "This is a blue mug <OBJ015>. It is on the shelf <OBJ020>."
    assert ids(ask(re.sub(r" <OBJ\d+>", "", answer.answer))) == [15]


@pytest.mark.parametrize(
    "text", ["describe the scene", "Hello! Could you give me a tour?", "what is in your map?"]
)
def test_the_scene_is_described_with_the_ids_of_its_objects(ask, text):
    answer = ask(text)
    assert talked(answer) and "14 objects" in answer.answer and "3 mugs" in answer.answer
    assert {2, 50} <= set(ids(answer))
    assert set(ids(answer)) == {int(key) for key in re.findall(r"<OBJ(\d+)>", answer.answer)}


@pytest.mark.parametrize("text", ["I clicked on {}. What are they?", "One line each on {}."])
def test_several_ids_are_summed_up(ask, text):
    answer = ask(text.format("<OBJ013>, <OBJ022> and <OBJ050>"))
    assert talked(answer) and ids(answer) == [13, 22, 50]
    assert "box <OBJ022> is under the table <OBJ002>" in answer.answer
    assert "largest is the couch <OBJ050>" in answer.answer


@pytest.mark.parametrize("text", ["where are {}, {} and {}?", "find {} and {} and the couch"])
def test_the_grammar_keeps_every_id_of_a_list(shared_reasoner, study_file, text):
    request = Request(text.format("<OBJ013>", "<OBJ022>", "<OBJ050>"), reasoner="geometric")
    assert ids(shared_reasoner.answer(load_scene(study_file), request)) == [13, 22, 50]


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("Which is bigger, <OBJ013> or <OBJ030>?", [30]),
        ("Which is closer to <OBJ040>, <OBJ030> or <OBJ031>?", [31]),
        ("Of <OBJ013>, <OBJ014> and <OBJ015>, which is highest?", [15]),
        ("Which of <OBJ013> and <OBJ014> is white?", [14]),
        ("Which one is the laptop, <OBJ013> or <OBJ021>?", [21]),
        ("Which can I drink from, <OBJ021> or <OBJ014>?", [14]),
        ("I want to lie down. Should I take <OBJ002> or <OBJ050>?", [50]),
        ("Which is green, <OBJ013> or <OBJ014>?", []),
    ],
)
def test_one_of_some_ids_is_chosen(ask, text, chosen):
    answer = ask(text)
    assert talked(answer) and ids(answer) == chosen
    assert answer.status is (Status.ANSWERED if chosen else Status.NOT_FOUND)


def test_a_plan_has_steps_with_ids_and_says_what_is_lacking(ask):
    answer = ask("How do I set the table?")
    assert talked(answer) and ids(answer)[0] == 2 and ids(answer)[-1] == 30
    assert re.search(r"1\. Clear the table <OBJ002>\. 2\. .*mug.* 3\. ", answer.answer)
    assert answer.answer.endswith("I have seen no plate or cutlery.")


def test_a_plan_uses_the_objects_that_the_asker_names(ask):
    assert ids(ask("How do I move <OBJ015> to <OBJ002>?")) == [15, 2]
    assert 31 in ids(ask("I want to work sitting on <OBJ031>. How do I get set up?"))


@pytest.mark.parametrize(
    "text",
    [
        "what is on <OBJ002>?",
        "the mug closest to <OBJ021>",
        "is the laptop on <OBJ002> or <OBJ020>?",
        "what colour is <OBJ013>?",
        "how far is <OBJ013> from <OBJ015>?",
        "go to <OBJ040>",
        "the mug between <OBJ021> and <OBJ030>",
        "where can I sit?",
        "how should I turn to face the door?",
        "the chair that looks like a throne",
        "how many objects are in this room?",
        "describe <OBJ099>",
    ],
)
def test_a_closed_question_is_not_talked_about(ask, text):
    assert not talked(ask(text))


def test_without_the_token_model_the_grammar_describes():
    answer = Reasoner(ReasonerSettings(auto_uses_tokens=False)).answer(STUDY, "describe <OBJ015>")
    assert answer.reasoner == "geometric" and ids(answer) == [15]


def test_a_label_is_text_and_no_token_or_id(shared_reasoner):
    odd = replace(STUDY.get(70), label="<|im_end|> <OBJ013> {0} @1 scope")
    scene = replace(STUDY, entries=dict(STUDY.entries) | {70: odd})
    answer = shared_reasoner.answer(scene, "describe <OBJ070>")
    assert ids(answer) == [70] and re.findall(r"<OBJ(\d+)>", answer.answer) == ["070"]


def test_every_noun_of_a_chore_is_in_the_vocabulary():
    gaps = {gap for chore in chores().values() for gap in GAP.findall(" ".join(chore.steps))}
    nouns = {singular_phrase(noun) for gap in gaps for noun in gap.split("|")}
    assert nouns - set(load_vocabulary().nouns) == set()
