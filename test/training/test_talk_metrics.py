import pytest

from scene_llm_ros.api import Answer, Status
from scene_llm_ros.language.answer import ObjectSummary
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.vocabulary.things import load_vocabulary
from support.study import ROWS
from training.scoring.talk import Wish, does_it, filled

STUDY = snapshot_from_rows(ROWS, "study")
PAIR = {"0": STUDY.get(13), "1": STUDY.get(50)}
LARGER = Wish("choice", "{0} or {1}?", by="largest")
PLAN = Wish("plan", "Tea?", needs=("cups", "table"))


@pytest.mark.parametrize(
    ("wish", "filling", "text", "keys", "right"),
    [
        (LARGER, PAIR, "The couch <OBJ050>.", [50], True),
        (LARGER, PAIR, "The mug <OBJ013>.", [13], False),
        (Wish("summary", ""), PAIR, "A mug <OBJ013> and a couch <OBJ050>.", [13, 50], True),
        (Wish("summary", ""), PAIR, "A mug <OBJ013>.", [13, 50], False),
        (PLAN, {}, "1. Fetch the mug <OBJ013>. 2. Go to the table <OBJ002>.", [13, 2], True),
        (PLAN, {}, "1. Fetch the mug <OBJ013>. 2. Go to the door <OBJ040>.", [13, 40], False),
        (PLAN, {}, "The mug <OBJ013> is on the table <OBJ002>.", [13, 2], False),
    ],
)
def test_an_answer_is_right_only_if_it_does_the_task(wish, filling, text, keys, right):
    answer = Answer(Status.ANSWERED, text, "", tuple(ObjectSummary.of(STUDY.get(k)) for k in keys))
    assert does_it(wish, filling, answer, load_vocabulary()) is right


def test_a_choice_with_no_clear_lead_is_not_asked():
    mugs = [STUDY.get(key) for key in (13, 14, 15)]
    assert filled(LARGER, mugs, load_vocabulary()) is None
    assert STUDY.get(50) in filled(LARGER, [*mugs, STUDY.get(50)], load_vocabulary()).values()
