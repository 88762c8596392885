import pytest

from scene_llm_ros.language.dialogue.follow_ups import with_referent


@pytest.mark.parametrize(
    "question",
    ["what colour is {}?", "describe {}", "which chair is closest to {}?", "is {} on the table?"],
)
def test_it_is_the_last_object(question):
    assert with_referent(question.format("it"), 13) == question.format("<OBJ013>")
    assert with_referent(question.format("it"), None) == question.format("it")


@pytest.mark.parametrize(
    "question",
    [
        "it is too dark to read",
        "what do I take when it rains?",
        "is it possible to sit?",
        "find the mug and bring it",
        "which table has a mug on it?",
        "I lost my bag. Where is it?",
    ],
)
def test_an_it_of_the_questions_own_is_left(question):
    assert with_referent(question, 13) == question
