from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from scene_llm_ros.api import Conversation, ReasonerSettings, Request, load_scene
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.language.dialogue.distinctions import distinctions
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.memory.object_list import snapshot_from_rows
from support import study
from training.data.dialogues.homes import make_home
from training.data.dialogues.scripts import load_wordings
from training.evaluate_dialogue import Overheard, evaluate, snapshot_of

STUDY = replace(snapshot_from_rows(study.ROWS, ""), viewpoint=(0, -3, 1, 1.57), scene_id="study")
RED, WHITE, BLUE = 13, 14, 15


@pytest.fixture(scope="module")
def reasoner():
    return Overheard(ReasonerSettings(auto_uses_tokens=False))


@pytest.fixture
def say(reasoner):
    """Says each of the turns between bars, and gives the last answer."""
    conversation = Conversation(reasoner)

    def say(turns, scene=STUDY, **fields):
        for turn in turns.split("|"):
            reasoner.asked = ()
            answer = conversation.answer(scene, Request(turn, **fields))
        return answer

    return say


def ids(answer):
    return [own.id for own in answer.objects]


def changed(key, **fields):
    return replace(STUDY, entries={**STUDY.entries, key: replace(STUDY.get(key), **fields)})


def without(key, **fields):
    return replace(STUDY, entries={k: e for k, e in STUDY.entries.items() if k != key}, **fields)


@pytest.mark.parametrize(
    ("turns", "found", "short"),
    [
        ("the couch|what colour is it?", [50], "green"),
        ("the couch|and its colour?", [50], "green"),
        ("the couch|it's green, right?", [50], "yes"),
        ("the couch|is it green?|blue?", [], "no"),
        ("the couch|is it blue?|where is it?", [50], None),
        ("the couch|thanks|which chair is closest to it?", [30], None),
        ("the red mug|how far is that from the door?", [RED, 40], "4.89 m"),
        ("the red mug|how far is the door from it?|what colour is it?", [RED], "red"),
        ("the red mug|how far from the couch?|and from the door?", [RED, 40], "4.89 m"),
        ("what colour is the laptop?|and the one next to it?", [RED], "red"),
        ("what colour is the couch?|what about the door?", [40], "white"),
        ("what colour is the couch?|the door", [40], "door"),
        ("what is on the table?|and under it?", [22], None),
        ("what is on the table?|which of them is the biggest?", [21], None),
        ("what is on the table?|the biggest|what else is on the table?", [RED, WHITE], None),
        ("how many mugs are on the table?|and on the shelf?", [BLUE], "1"),
        ("how many red mugs are there?|and blue ones?", [BLUE], "1"),
        ("how many mugs are there?|where are they?", [RED, WHITE, BLUE], None),
        ("all the mugs|how many of them are on the table?", [RED, WHITE], "2"),
        ("all the mugs|are they all red?", [], "no"),
        ("all the mugs|are any of them blue?", [BLUE], "yes"),
        ("which mug is closest to the door?|and the farthest?", [BLUE], None),
        ("the couch|where is the piano?|what colour is it?", [], "none"),
        ("the mug|how far is the first one from the second one?", [RED, WHITE], "1.10 m"),
        ("the couch|is it my laptop?", [], "no"),
        ("the laptop|is it my laptop?", [21], "yes"),
        ("the couch|is it the chair closest to the door?", [], "no"),
        ("<OBJ030>|is it the chair closest to the door?", [], "no"),
        ("<OBJ030>|is it the chair farthest from the door?", [30], "yes"),
        ("the couch|is that couch a green one?", [50], "yes"),
        ("the red mug|how many metres from the door would that be?", [RED, 40], "4.89 m"),
        ("how far apart are the red mug and the couch?|measure to the door", [RED, 40], "4.89 m"),
        ("what does the table have on it?|and on the shelf?", [BLUE], None),
        ("what colour is the couch?|now check the door", [40], "white"),
        ("every one of the mugs|from the door, which is furthest?", [BLUE], None),
        ("all the mugs|show me whichever is furthest from the door", [BLUE], None),
        ("all the mugs|what's the number of red ones among them?", [RED], "1"),
        ("what colour is the mug?|the left-hand mug", [WHITE], "white"),
        ("what colour is the mug?|my bad, the one at the end of the list", [BLUE], "blue"),
        ("what colour is the mug?|the mug I mean isn't one of them", [], "none"),
        ("the couch|cheers, that saves time|what colour is it?", [50], "green"),
        ("what colour is the mug?|2", [WHITE], "white"),
        ("what colour is the mug?|the one on the shelf", [BLUE], "blue"),
        ("what colour is the mug?|mug 15", [BLUE], "blue"),
        ("what colour is the mug?|one", [RED], "red"),
        ("what colour is the mug?|blue I guess", [BLUE], "blue"),
        ("what colour is the mug?|no, that's not any of them", [], "none"),
        ("what colour is the couch?|ok, do the door", [40], "white"),
        ("the couch|what's the distance to the door from there?", [50, 40], "8.08 m"),
        ("what colour is the mug?|Right. The blue one, if you can", [BLUE], "blue"),
        ("the couch|Splendid, so is it green then?", [50], "yes"),
        ("what colour is the mug?|shelf", [BLUE], "blue"),
        ("what colour is the mug?|the left one", [WHITE], "white"),
        ("what colour is the mug?|either", [RED], "red"),
        ("what colour is the mug?|neither", [], "none"),
        ("what colour is the mug?|the purple one|7|the last one", [BLUE], "blue"),
        ("what colour is the mug?|how big is the couch?", [50], "2.00 x 0.90 x 0.80 m"),
        ("what colour is the mug?|not the red one|2", [BLUE], "blue"),
        ("what colour is the mug on the table?|1|no, the other one", [WHITE], "white"),
        ("what colour is the mug on the table?|neither", [BLUE], "blue"),
        ("is the mug red?|the one on the shelf", [], "no"),
        ("what is the mug on?|blue", [20], "shelf"),
        ("how far is the mug from the door?|red", [RED, 40], "4.89 m"),
        ("where is the mug?|blue|the door|how big is the mug?", [BLUE], None),
        ("the couch|how much space does it take up?", [50], "2.00 x 0.90 x 0.80 m"),
        ("the couch|what's the gap between it and the door", [50, 40], "8.08 m"),
        ("the couch|can you lead the way to it", [50], None),
        ("the couch|it's green isn't it", [50], "yes"),
        ("the couch|is the colour green?", [50], "yes"),
        ("the laptop|on what is it standing?", [2], None),
        ("the distance between the couch and the table|and to the door?", [50, 40], "8.08 m"),
        ("what is on the table?|how many?", [21, RED, WHITE], "3"),
        ("are there mugs on the table?|how many?", [RED, WHITE], "2"),
        ("are there mugs on the table?|how many in total?", [RED, WHITE, BLUE], "3"),
        ("all the mugs|what colour are they?|and the couch?", [50], "green"),
        ("how many mugs are around?|the blue one", [BLUE], None),
        ("have you any idea where the couch is?|colour?", [50], "green"),
        ("how far apart are the couch and the door?", [50, 40], "8.08 m"),
        ("the couch|would you call it green?", [50], "yes"),
        ("the couch|it's a blue one, isn't it?", [], "no"),
        ("what is on the table?|how many of those are mugs?", [RED, WHITE], "2"),
        ("what is on the table?|are any of them chairs?", [], "no"),
        ("what is on the table?|and underneath?", [22], None),
        ("what is on the table?|the biggest|anything else?", [RED, WHITE], None),
        ("what is on the couch?|anything else?", [], "none"),
        ("what is on the couch?|what else is on it?", [], "none"),
        ("the red mug|what is it on?|what else is on it?", [21, WHITE], None),
        ("which mug is left of the laptop?|and to the right?", [RED], None),
        ("the laptop|and what is on the couch?", [51], None),
        ("how many mugs are on the table?|and how many chairs?", [], "0"),
        ("how many mugs are on the table?|how many chairs are there?", [30, 31], "2"),
        ("the distance from the couch to the table|and to the door?", [50, 40], "8.08 m"),
        ("the distance from the couch to the door|and from the red mug?", [RED, 40], "4.89 m"),
        ("what colour is the mug?|what's the difference?|why?|3", [BLUE], "blue"),
        ("what colour is the mug?|OBJ014", [WHITE], "white"),
        ("what colour is the mug?|the one from the shelf", [BLUE], "blue"),
        ("what colour is the mug?|2|go back to the first one", [RED], "red"),
        ("how big is the chair?|the office one", [31], "0.60 x 0.60 x 1.00 m"),
        ("the chair|what colour is it?|and the other one?", [31], "black"),
    ],
)
def test_a_dialogue_ends_in_the_right_answer(say, turns, found, short):
    answer = say(turns)
    assert ids(answer) == found and short in (None, answer.short_answer)
    assert answer.status != "ambiguous" and answer.question == turns.rpartition("|")[2]


def test_it_asks_which_in_the_order_of_its_objects(say):
    answer = say("where is the mug?")
    assert (answer.status, ids(answer)) == ("ambiguous", [RED, WHITE, BLUE])
    assert answer.answer == (
        "Which one do you mean: (1) the red mug <OBJ013>, (2) the white mug <OBJ014> or "
        "(3) the blue mug <OBJ015>?"
    )
    first = say("what colour is it?")
    assert first.short_answer == "red" and "I take the first" in first.warnings[0]


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("is it open?", "is <OBJ021> open?"),
        ("what does it say?", "what does <OBJ021> say?"),
        ("Does that say 'Take It'?", "Does <OBJ021> say 'Take It'?"),
        ("is it a Cheez-It box", "is <OBJ021> a Cheez-It box"),
        ("is its screen on?", "is the screen of <OBJ021> on?"),
        ("what colour are the letters on it?", "what colour are the letters on <OBJ021>?"),
        ("how much does it cost?", "how much does <OBJ021> cost?"),
        ("how dirty is it?", "how dirty is <OBJ021>?"),
        ("does it have red stripes?", "does <OBJ021> have red stripes?"),
        ("is it red?|and empty?", "is <OBJ021> empty?"),
        ("what does the label say?", "what does the label of <OBJ021> say?"),
        ("is the lid open?", "is the lid of <OBJ021> open?"),
        ("what brand?", "what brand is <OBJ021>?"),
    ],
)
def test_a_follow_up_about_looks_reaches_the_reasoner_whole(say, reasoner, said, asked):
    assert f'Taken as: "{asked}"' in say(f"the laptop|{said}").explanation
    assert reasoner.asked == (asked,)


@pytest.mark.parametrize(
    ("turns", "asked"),
    [
        ("what does the mug say?|2", "what does <OBJ014> say?"),
        ("what is the mug made of?|2", "what is <OBJ014> made of?"),
        ("what does the label on the mug say?|2", "what does the label on <OBJ014> say?"),
        ("the couch|is the cover torn?|and the laptop?", "is the cover of the laptop torn?"),
    ],
)
def test_a_question_about_looks_is_kept_for_the_next_object(say, reasoner, turns, asked):
    say(turns)
    assert reasoner.asked == (asked,)


def test_a_reply_that_quotes_is_asked_of_the_candidates(say, reasoner):
    say("the mug|the one that says Best Dad")
    assert reasoner.asked[0] == "does <OBJ013> say Best Dad?"


def test_asking_what_it_says_is_no_request_for_a_description(say):
    assert "Read as: describe" in say("the laptop|what is it?").explanation
    assert "Read as: describe" not in say("what does it say?").explanation


def test_looks_that_nothing_can_judge_choose_nothing(say, reasoner):
    answer = say("the mug|the one with a logo")
    assert answer.status == "failed" and reasoner.asked[0] == "does <OBJ013> have a logo?"


@pytest.mark.parametrize("before", ["", "the laptop", "where is the door?|the mug"])
@pytest.mark.parametrize(
    "question",
    [
        "it is too dark to read",
        "what do I take when it rains?",
        "is it possible to sit?",
        "find the couch and bring it",
        "which table has a mug on it?",
        "I lost my bag. Where is it?",
        "I spilled something and need to clean it up",
        "I have to sign this form",
        "I keep getting splinters from the pallets",
        "This is a black chair. It is next to the table.",
        "the chair next to the black one",
        "which room am I in?",
        "what does the label on the box say?",
        "is the backpack lying on its side?",
        "which can has a gold top?",
        "I need a bigger space",
        "how many chairs are there?",
    ],
)
def test_a_question_that_stands_alone_is_left_as_it_is(say, reasoner, before, question):
    say(f"{before}|{question}")
    assert reasoner.asked[0] == question


def test_a_follow_up_has_the_approach_poses_and_views_of_a_plain_answer(say, reasoner):
    scene = load_scene(Path(__file__).parents[2] / "release/format-1.scene")
    plain = reasoner.answer(scene, "find <OBJ028>")
    for turns in ("the cup|take me there", "the cup and the table|which of them is the smallest?"):
        answer = say(turns, scene)
        assert answer.objects[0].approach == plain.objects[0].approach != ()
        assert answer.views == plain.views != ()


def test_it_may_be_the_room(say):
    home = make_home(Random(0))
    scene = replace(snapshot_of(home), viewpoint=(*home.called("desk")[0].center, 0))
    found = ids(say("which room am I in?|what is in it?", scene))
    assert found and {home.items[key].room for key in found} == {"office"}


def test_a_long_list_is_kept_whole(say):
    rows = [
        {"id": n, "label": "box", "center": [300 - n, 0, 0], "color": "red"} for n in range(250)
    ]
    store = replace(snapshot_from_rows(rows, ""), viewpoint=(0, 0, 1, 0))
    assert say("count the boxes|how many of them are red?", store).short_answer == "250"
    assert sorted(ids(say("where are they?", store))) == list(range(250))
    assert ids(say("where is the box?|the nearest", store)) == [249]


def test_two_conversations_on_one_reasoner_share_nothing(say, reasoner):
    say("the couch")
    for said in ("what colour is it?", "the other one"):
        assert "no object yet" in Conversation(reasoner).answer(STUDY, said).answer
    assert say("what colour is it?").short_answer == "green"


def test_it_follows_an_object_that_merges_moves_goes_missing_or_is_forgotten(say):
    say("the mug")
    assert ids(say("2", without(WHITE, merged={WHITE: RED}))) == [RED]
    moved = changed(RED, box=Box((2.8, 2.8, 1.27), (0.1, 0.1, 0.1)))
    assert "on the shelf" in say("where is it?", moved).answer
    gone = say("where is it?", changed(RED, state="missing"))
    assert gone.status == "not_found" and "<OBJ013> is missing" in gone.answer
    assert say("where is it?", without(RED)).answer == "The mug <OBJ013> is no longer in the map."


def test_numbers_keep_their_meaning_when_a_candidate_goes(say):
    say("the mug")
    assert ids(say("3", without(RED))) == [BLUE]


def test_left_is_as_it_was_when_the_question_was_put(say):
    say("the mug on the table")
    assert ids(say("the left one", viewpoint=(0, 3, 1, -1.57))) == [WHITE]


@pytest.mark.parametrize("said", ["what colour is it?", "the other one", "1"])
@pytest.mark.parametrize("scene_ids", [("study", "another"), ("", "")])
def test_nothing_is_carried_into_another_scene(say, said, scene_ids):
    say("the couch", replace(STUDY, scene_id=scene_ids[0]))
    other = replace(changed(50, label="bed"), scene_id=scene_ids[1])
    answer = say(said, other)
    assert answer.status == "bad_request" and "reset or replaced" in answer.answer
    assert say("the door|what colour is it?", other).short_answer == "white"


@pytest.mark.parametrize("said", [" ", "x" * 2001, "?!"])
def test_a_bad_request_loses_nothing(say, said):
    assert say(f"what colour is the mug?|{said}").status == "bad_request"
    assert say("2").short_answer == "white"


def test_no_run_of_words_breaks_it(say):
    random, wordings = Random(0), load_wordings("development")
    text = " ".join(own for some in wordings.values() for own in some)
    words = [word for word in text.split() if "{" not in word]
    words += [
        "mug",
        "table",
        "red",
        "<OBJ013>",
        "<OBJ999>",
        "kitchen",
        "0",
        "2",
        ",",
        "'",
        "{}",
    ] * 9
    for _ in range(30):
        say(random.choice(["the mug", "the couch", "what is on the table?", "count the chairs"]))
        for _ in range(5):
            answer = say(" ".join(random.choices(words, k=random.randint(1, 6))))
            assert answer.answer and set(ids(answer)) <= set(STUDY.entries)


def is_true(trait, item, others, home):
    """By how the home was built, and of this item alone."""
    said = trait.of("one")
    tests = {own.color: lambda o, own=own: o.color == own.color for own in home.items.values()} | {
        f"in the {own.room}": lambda o, own=own: o.room == own.room for own in home.holders
    }
    tests |= {f"on the {own.label}": lambda o, own=own: o.support == own.id for own in home.holders}

    def leftward(own):
        return (home.viewpoint[0] - own.center[0]) / (own.center[1] - home.viewpoint[1])

    everyone = [item, *others]
    tests["on the left"] = lambda o: o is max(everyone, key=leftward)
    tests["on the right"] = lambda o: o is min(everyone, key=leftward)
    tests["largest"] = lambda o: o is max(everyone, key=lambda own: own.volume)
    tests["smallest"] = lambda o: o is min(everyone, key=lambda own: own.volume)
    used = [test for words, test in tests.items() if f" {words}" in said]
    return used and [own for own in everyone if all(test(own) for test in used)] == [item]


def test_each_distinction_is_true_of_one_candidate_alone(reasoner):
    verdicts = []
    for seed in range(25):
        home = make_home(Random(seed))
        scene = Scene(reasoner.indexer, snapshot_of(home), Request(""))
        for alike in map(home.called, home.repeated):
            for key, trait in distinctions([own.id for own in alike], scene).items():
                others = [own for own in alike if own.id != key]
                verdicts.append(is_true(trait, home.items[key], others, home))
    assert False not in verdicts and verdicts.count(True) > 200


def test_generated_dialogues_are_right(reasoner):
    report = evaluate(reasoner, "development", 60)
    assert report["right"] >= 0.95, report["failures"]
