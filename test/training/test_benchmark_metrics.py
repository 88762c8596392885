import math

import pytest

from scene_llm_ros.geometry.boxes import Box
from training.benchmarks.metrics import box_accuracy, box_f1, exact_match, interval, text_scores
from training.benchmarks.rows import sample
from training.benchmarks.wording import normal_answer, ptb_tokens, without_ids


def bar(low, high):
    return Box(((low + high) / 2, 0, 0), (high - low, 1, 1))


def test_only_the_first_box_counts_and_the_threshold_is_inclusive():
    assert box_accuracy([bar(0, 1), bar(0, 4)], bar(0, 4)) == {"Acc@0.25": 1, "Acc@0.5": 0}


def test_a_repeated_box_is_an_extra_one():
    assert box_f1([bar(0, 1), bar(0, 1)], [bar(0, 1)])["F1@0.5"] == 2 / 3


def test_boxes_are_paired_before_the_threshold():
    # In order the IoUs are 1 and 0. Crossed they are 1/3 and 1/3: two hits, but a smaller sum.
    assert box_f1([bar(0, 2), bar(-1, 1)], [bar(0, 2), bar(1, 3)])["F1@0.25"] == 0.5


@pytest.mark.parametrize(
    ("answer", "em", "refined"),
    [("trash can", 1, 1), ("trashcan", 0, 1), ("can", 0, 1), ("bin", 0, 0), ("", 0, 0)],
)
def test_exact_match(answer, em, refined):
    assert exact_match(answer, ["trash can", ""]) == {"EM": em, "EM-R": refined}


def test_text_scores_of_a_sentence_cut_short():
    scores = text_scores(["A red mug stands"], [["a red mug stands on it."]])
    assert scores["BLEU-4"] == pytest.approx(math.exp(1 - 6 / 4))
    assert scores["ROUGE-L"] == pytest.approx(2.44 * (4 / 6) / (4 / 6 + 1.44))


def test_perfect_sentences_with_no_word_in_common_have_a_cider_of_ten():
    texts = ["a red mug stands", "the blue door opens"]
    assert text_scores(texts, [[text] for text in texts])["CIDEr"] == pytest.approx(10)


def test_wording():
    assert normal_answer(" The 2 chairs by a  TV. ") == "two chairs by TV"
    assert ptb_tokens("It isn't \"off-white\",it's 0.5 m (wide).") == (
        "it is n't off-white it 's 0.5 m -lrb- wide -rrb-"
    )
    assert without_ids("A mug <OBJ001> on a desk (<OBJ1002>) here.") == "A mug on a desk here."


def test_a_sample_repeats_and_holds_the_smaller_ones():
    assert sample(range(100), 10) == sample(range(100), 10) != list(range(10))
    assert set(sample(range(100), 10)) < set(sample(range(100), 20))


def test_the_interval_is_wilsons():
    # Half of 100: 0.5, give or take 1.96 * sqrt(0.25 / 100 + 1.96^2 / 40000) / (1 + 1.96^2 / 100).
    assert interval([0, 1] * 50) == [40.4, 59.6]
