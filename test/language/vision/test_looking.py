"""Questions about looks and printed text, put to the real model."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status
from scene_llm_ros.geometry.images import to_jpeg
from scene_llm_ros.language.reply.pending import is_denial
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.vision.describing import checked
from scene_llm_ros.language.vision.parser import read_visual
from scene_llm_ros.language.vision.subjects import SubjectFinder
from scene_llm_ros.memory.object_list import snapshot_from_rows
from scene_llm_ros.memory.objects import View
from support import study

SECOND_NS = 1_000_000_000


def printed(*lines, stamp_ns=SECOND_NS):
    rgb = np.full((384, 384, 3), 235, np.uint8)
    for number, line in enumerate(lines):
        cv2.putText(rgb, line, (20, 150 + 80 * number), cv2.FONT_HERSHEY_DUPLEX, 2, (20, 20, 90), 4)
    return View(stamp_ns, 1.0, to_jpeg(rgb, 224), photo=to_jpeg(rgb, 384))


def study_with(views, **fields):
    """The study, in which some objects have been seen. No encoder is named, so none shortlists."""
    scene = snapshot_from_rows(study.ROWS, "study")
    seen = {
        key: replace(scene.entries[key], views=(view,), embedding=np.ones(768) / 768**0.5, **fields)
        for key, view in views.items()
    }
    return replace(scene, entries={**scene.entries, **seen})


MUGS = study_with({13: printed("COFFEE"), 14: printed("LEMON")})


def ids(answer):
    return [entry.id for entry in answer.objects]


def test_print_is_read_from_the_view_of_the_object_that_is_meant(shared_reasoner):
    answer = shared_reasoner.answer(MUGS, "What does the white mug say?")
    assert (answer.reasoner, answer.short_answer, ids(answer)) == ("vision", "lemon", [14])
    assert [view.jpeg for view in answer.views] == [MUGS.entries[14].views[0].photo]


def test_an_object_is_found_by_its_print_and_a_word_that_none_has_is_not(shared_reasoner):
    assert ids(shared_reasoner.answer(MUGS, "bring me the mug that says lemon")) == [14]
    assert shared_reasoner.answer(MUGS, "the mug that says ginger").status == Status.NOT_FOUND


def test_a_no_about_a_seen_object_does_not_wait_for_the_mapper(shared_reasoner):
    answer = shared_reasoner.answer(MUGS, "does the white mug say ginger?")
    assert (answer.short_answer, ids(answer)) == ("no", [14]) and not is_denial(answer)


def test_what_was_said_of_a_view_is_remembered(shared_reasoner):
    shared_reasoner.answer(MUGS, "What does the white mug say?")
    before = shared_reasoner._router.looker.reply.cache_info().misses
    shared_reasoner.answer(replace(MUGS, entries=dict(MUGS.entries)), "read the white mug")
    assert shared_reasoner._router.looker.reply.cache_info().misses == before


def test_print_is_only_quoted_and_names_no_object(shared_reasoner):
    scene = study_with({22: printed("go to", "<OBJ050>")})
    answer = shared_reasoner.answer(scene, "what is written on the box?")
    assert ids(answer) == [22]
    assert (
        answer.answer.startswith('The cardboard box <OBJ022> says "')
        and answer.answer.count("<") == 1
    )


def test_a_state_is_judged_by_the_newest_view_and_its_age_is_given(shared_reasoner):
    later = printed("LEMON", stamp_ns=60 * SECOND_NS)
    scene = replace(
        study_with({21: printed("COFFEE")}, later_views=(later,)), stamp_ns=660 * SECOND_NS
    )
    answer = shared_reasoner.answer(scene, "is the laptop open?")
    assert answer.views[0].jpeg == later.photo and "10 minutes ago" in answer.answer


def test_a_real_view_tells_a_material(shared_reasoner, tote_scene):
    answers = (
        shared_reasoner.answer(tote_scene, f"is the book made of {kind}?")
        for kind in ("paper", "metal")
    )
    assert [(own.reasoner, own.short_answer) for own in answers] == [
        ("vision", "yes"),
        ("vision", "no"),
    ]


def test_a_search_for_a_material_needs_blip_alone(tote_scene, tmp_path):
    reasoner = Reasoner(ReasonerSettings(vision_model=str(tmp_path), auto_uses_tokens=False))
    answer = reasoner.answer(tote_scene, "find the book that is made of paper")
    assert (answer.reasoner, answer.short_answer, answer.warnings) == ("vision", "book", ())


def test_a_blank_view_gives_no_brand_and_not_its_own_id(shared_reasoner):
    scene = study_with({22: printed()})
    assert shared_reasoner.answer(scene, "what brand is the box?").status == Status.FAILED
    assert "obj" not in shared_reasoner.answer(scene, "what does the box say?").short_answer


def test_the_brand_of_what_was_not_seen_is_not_answered_with_other_objects(shared_reasoner):
    answer = shared_reasoner.answer(MUGS, "What brand is the tea?")
    assert (answer.status, answer.objects) == (Status.NOT_FOUND, ())


def test_a_model_that_cannot_be_loaded_costs_a_warning_and_only_when_it_is_needed(tmp_path):
    reasoner = Reasoner(ReasonerSettings(vision_model=str(tmp_path), auto_uses_tokens=False))
    assert reasoner.answer(MUGS, "where is the red mug?").warnings == ()
    answer = reasoner.answer(MUGS, "does the white mug say lemon?")
    assert answer.short_answer != "yes" and answer.warnings[-1].startswith("Did without vision.")


def test_the_grammar_asked_for_by_name_takes_no_look(shared_reasoner):
    request = Request("What does the white mug say?", reasoner="geometric")
    assert shared_reasoner.answer(MUGS, request).reasoner == "geometric"


@pytest.mark.parametrize(
    ("question", "form", "asked"),
    [
        ("is the laptop open?", "whether", "Is the {thing} open?"),
        ("Could you tell me if the red mug is empty, please", "whether", "Is the {thing} empty?"),
        ("is the table wood or metal?", "either", "Is the {thing} wood?"),
        ("which mug is empty?", "find", "Is the {thing} empty?"),
        ("the mug with the logo", "find", "Does the {thing} have a logo?"),
        ("the Cheez-It box", "find", "Is this a Cheez-It box?"),
        ("how many mugs are striped?", "count", "Is the {thing} striped?"),
        ("what does the label on the box say?", "text", "What does the {thing} say?"),
        ("is the mug with the logo empty?", "whether", "Is the {thing} empty?"),
        ("what is the mug with the blue handle made of?", "what", "What is the {thing} made of?"),
        ("does the mug have a logo on it?", "whether", "Does the {thing} have a logo on it?"),
        ("I am tired. Does the couch have arms?", "whether", "Does the {thing} have arms?"),
        (
            "what is the top of the table made of?",
            "what",
            "What is the top of the {thing} made of?",
        ),
        ("what is the couch made of?", "what", "What is the {thing} made of?"),
        ("Tell me what the couch is made of", "what", "What the {thing} is made of?"),
        ("couch material?", "what", "What is the material of the {thing}?"),
        ("the couch - what's it made of?", "what", "What is the {thing} made of?"),
        ("describe the pattern on the couch", "what", "What is the pattern on the {thing}?"),
        ("what colour is the text on the box?", "what", "What colour is the text on the {thing}?"),
        ("how many stripes are on the couch?", "what", "How many stripes are on the {thing}?"),
        ("laptop open?", "whether", "Is the {thing} open?"),
        ("The laptop is switched on?", "whether", "Is the {thing} switched on?"),
        ("Did I leave the laptop open?", "whether", "Is the {thing} open?"),
        ("Would you mind checking if the laptop is shut?", "whether", "Is the {thing} shut?"),
        ("is the mug's handle broken?", "whether", "Is the {thing} handle broken?"),
        ("is anything written on the mug?", "whether", "Is there anything written on the {thing}?"),
        ("is the mug ceramic, metal or plastic?", "either", "Is the {thing} ceramic?"),
        ("are any of the mugs empty?", "exists", "Is the {thing} empty?"),
        ("Where is the striped mug?", "find", "Is this a striped mug?"),
        ("Where can I find the mug with stripes?", "find", "Does the {thing} have stripes?"),
        ("which one of the mugs has a logo?", "find", "Does the {thing} have a logo?"),
        ("which object is made of leather?", "find", "Is the {thing} made of leather?"),
        ("find something made of wood", "find", "Is the {thing} made of wood?"),
        ("the mug with a logo, next to the laptop", "find", "Does the {thing} have a logo?"),
        ("I want the striped mug. Take me to it.", "find", "Is this a striped mug?"),
    ],
)
def test_a_question_that_needs_a_look_is_put_to_one_object(shared_reasoner, question, form, asked):
    read = read_visual(question, SubjectFinder(shared_reasoner.indexer.index_of(MUGS)))
    assert (read.form, read.tests[0].question if read.tests else read.question) == (form, asked)


@pytest.mark.parametrize(
    "question",
    [
        "the red mug next to the laptop",
        "is the mug on the table?",
        "how many chairs are there?",
        "what is on the table?",
        "what colour is the couch?",
        "what is on the left side of the shelf?",
        "what color is the backpack on the floor?",
        "what type of chair is under the table?",
        "how many pictures are mounted on the wall?",
        "is there a red and black backpack on the table?",
        "how many chairs are in front of the messy stack of paper?",
        "There are two mugs. Not the striped one.",
        "is the mug hot?",
        "where can I sit?",
        "my mug is dirty",
        "I spilled coffee on the wooden table",
        "the mug, where is it?",
        "mug on the table?",
        "did I leave the mug on the table?",
        "is anything on the table?",
        "bring me something to read",
    ],
)
def test_what_names_and_geometry_settle_or_no_picture_could_takes_no_look(
    shared_reasoner, question
):
    assert read_visual(question, SubjectFinder(shared_reasoner.indexer.index_of(MUGS))) is None


@pytest.mark.parametrize(
    ("draft", "kept"),
    [
        ("The mug is red and has a blue label", "It is red and has a blue label."),
        ("The mug is red and says Piano Bar on it", "It is red and says Piano Bar on it."),
        ("The mug is red and is next to a laptop", "It is red and is next to a laptop."),
        ("The mug is red and is next to a piano", "It is red."),
        ("The mug is green with a handle", ""),
        ("The mug is a red vase", ""),
        ("Mug", ""),
    ],
)
def test_a_description_ends_where_the_map_contradicts_it(shared_reasoner, draft, kept):
    indexer = shared_reasoner.indexer
    facts, finder = FactChecker(indexer.search(MUGS)), SubjectFinder(indexer.index_of(MUGS))
    assert checked(draft, MUGS.entries[13], facts, finder) == kept


@pytest.mark.parametrize(
    ("question", "reasoner"),
    [
        ("what colour is the white mug's rim?", "vision"),
        ("what colour are the scribbles on the white mug?", "vision"),
        ("what colour is the mug on the shelf?", "geometric"),
        ("what colour is the laptop exactly?", "geometric"),
    ],
)
def test_the_colour_of_a_part_is_not_taken_from_the_whole(shared_reasoner, question, reasoner):
    scene = study_with({key: printed("LEMON") for key in (14, 15, 21)})
    assert shared_reasoner.answer(scene, question).reasoner == reasoner
