import json
from pathlib import Path

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings
from scene_llm_ros.language.paraphrase.forms import Setting
from scene_llm_ros.language.paraphrase.paraphraser import Paraphraser
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study

STUDY = snapshot_from_rows(study.ROWS, "")
AFTER_ONE, ASKED_WHICH_MUG = Setting("one"), Setting("asked", lambda noun: noun == "mug")


@pytest.fixture(scope="module")
def reasoner():
    return Reasoner(ReasonerSettings(auto_uses_tokens=False))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("whatever has become of my laptop?", "where is my laptop?"),
        ("Which colour has got our couch, dear?", "what colour is our couch?"),
        ("what hue would the mug on the shelf be?", "what colour is the mug on the shelf?"),
        ("I mean to paint the door. What does it measure?", "how big is the door?"),
        ("couch - door: distance?", "how far is the couch from the door?"),
        ("bedroom: how many blue chairs we got?", "how many blue chairs are in the bedroom?"),
    ],
)
def test_a_free_wording_is_put_plainly_with_all_that_it_names(reasoner, said, meant):
    assert reasoner.paraphraser.plain(said, STUDY) == meant


def test_the_answer_says_how_the_question_was_taken(reasoner):
    answer = reasoner.answer(STUDY, "Which color has the couch?")
    assert (answer.short_answer, answer.question) == ("green", "Which color has the couch?")
    assert answer.explanation.startswith('Taken as: "what colour is the couch?"')


@pytest.mark.parametrize("setting", [Setting(), AFTER_ONE, ASKED_WHICH_MUG])
@pytest.mark.parametrize(
    "said",
    [
        "how many chairs would you say are to my direct left?",
        "any idea how many mugs are not in the kitchen?",
        "so how many mugs are chipped then",
        "whereabouts is the mug that has flowers painted on",
        "what sort of colour is the logo on the laptop?",
        "Choose the chair, farthest away from the table",
        "my laptop is nearly out of charge",
        "what does the laptop happen to be made of?",
        "whereabouts is grandpa?",
        "how large would the gizmo be?",
        "kindly measure this contraption",
        "toilet paper on top of the shelf",
        "How many things are on the table?",
        "what colour is the thing on the table?",
        "find the bag of coffee",
        "where is the laptop's dongle?",
        "how big is the mug rim",
        "How many chairs are upside down?",
        "Where is the chair with arms located?",
        "anything labelled Z laptop? point me to it",
        "the crinkled one",
        "the one close by the door",
        "is it red or chequered?",
    ],
)
def test_nothing_that_bears_on_the_answer_is_paraphrased_away(reasoner, said, setting):
    assert reasoner.paraphraser.plain(said, STUDY, setting) == said


def test_questions_about_looks_are_left_for_the_pictures(reasoner):
    lines = (Path(__file__).parents[2] / "training/looks/development.jsonl").read_text()
    asked = [json.loads(line)["question"] for line in lines.splitlines()]
    changed = {reasoner.paraphraser.plain(own, STUDY) for own in asked} - set(asked)
    assert [own for own in changed if not own.startswith("what is on ")] == []


def test_a_reply_is_one_only_to_the_question_which(reasoner):
    said = "honestly it's all the same to me"
    assert reasoner.paraphraser.plain(said, STUDY, ASKED_WHICH_MUG) == "either"
    assert reasoner.paraphraser.plain(said, STUDY) == said


@pytest.mark.parametrize(
    "said",
    ["where is the mug?", "Could you find the red mug, please?", "how many chairs are there?"],
)
def test_a_plain_question_loads_no_classifier(reasoner, said):
    paraphraser = Paraphraser(reasoner.indexer)
    assert paraphraser.plain(said, STUDY) == said and "_classifier" not in vars(paraphraser)
