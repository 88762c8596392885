"""What the check makes of false drafts about the study."""

import pytest

from scene_llm_ros.api import ModelSettings, ReasonerSettings
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.checking import check
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import Note, Notes
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support.study import ROWS


@pytest.fixture(scope="module")
def checked_draft():
    indexer = Indexer(ReasonerSettings(), ModelSettings())
    truth = FactChecker(indexer.search(snapshot_from_rows(ROWS, "study")))
    mugs = tuple(map(truth.search.snapshot.get, (13, 14, 15)))
    notes = Notes("summary", (Note("step", "fetch {}", mugs[:1]),), mugs, mugs)
    return lambda draft: check(draft, notes, truth)


@pytest.mark.parametrize(
    "draft",
    [
        "The red mug <OBJ013> is on the table <OBJ002>.",
        "This is a brown cardboard box <OBJ022>. It is under the table <OBJ002>.",
        "The table <OBJ002> holds the mug <OBJ013> and the laptop <OBJ021>.",
        "The highest is the mug <OBJ015>. They are all cups.",
        "I would choose the mug <OBJ013>. It is the one closest to the laptop <OBJ021>.",
        "1. Fetch the mug <OBJ015>, which is on the shelf <OBJ020>. I have seen no kettle.",
        "I have seen 3 mugs.",
    ],
)
def test_what_is_true_is_left_as_it_is(checked_draft, draft):
    checked = checked_draft(draft)
    assert (checked.text, checked.false) == (draft, []) and checked.stated


@pytest.mark.parametrize(
    ("draft", "mended"),
    [
        ("This is an orange mug <OBJ015>.", "This is a blue mug <OBJ015>."),
        ("There is the red vase <OBJ013>.", "There is the red mug <OBJ013>."),
        (
            "The mug <OBJ013> is under the table <OBJ002>.",
            "The mug <OBJ013> is on the table <OBJ002>.",
        ),
        ("I have seen 5 mugs.", "I have seen 3 mugs."),
        (
            "1. Fetch the mug <OBJ015>, which is on the table <OBJ002>.",
            "1. Fetch the mug <OBJ015>.",
        ),
        ("1. Fetch the mug <OBJ099>. 2. Fetch the mug <OBJ013>.", "1. Fetch the mug <OBJ013>."),
    ],
)
def test_a_false_colour_label_relation_or_count_is_repaired(checked_draft, draft, mended):
    checked = checked_draft(draft)
    assert checked.text == mended and len(checked.false) == 1


def test_a_label_that_is_said_twice_is_said_once(checked_draft):
    checked = checked_draft("1. Fetch cardboard box the cardboard box <OBJ022>.")
    assert checked.text == "1. Fetch the cardboard box <OBJ022>."


@pytest.mark.parametrize(
    "false",
    [
        "There is the mug <OBJ099>.",
        "The mug <OBJ015> is next to the door <OBJ040>.",
        "The shelf <OBJ020> holds the laptop <OBJ021>.",
        "The highest is the mug <OBJ013>.",
        "It is on the shelf <OBJ020>.",
        "It can be used to cut paper.",
        "It is in the bathroom.",
        "They are all red.",
        "I have seen no laptop.",
        "It has a golden handle.",
    ],
)
def test_what_cannot_be_made_true_is_dropped(checked_draft, false):
    opening = "This is a red mug <OBJ013>."
    checked = checked_draft(f"{opening} {false}")
    assert checked.text == opening and checked.false
    assert [entry.id for entry in checked.named] == [13]


def test_a_repeated_or_unfinished_sentence_goes(checked_draft):
    once = "There is the mug <OBJ013>."
    assert checked_draft(f"{once} {once} There is the").text == once
