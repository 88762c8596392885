from pathlib import Path

import numpy as np
import pytest

from scene_llm_ros.api import ModelError, ModelSettings, load_scene
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.vocabulary.things import load_vocabulary
from training.evaluate_needs import read_needs

ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
NEEDS = Path(__file__).parents[2] / "training" / "needs"
ROOM = [
    *("chair", "floor lamp", "paper towel roll", "scissors", "paper", "laptop", "backpack"),
    *("potted plant", "watering can", "Umbrellas", "teddy bear", "computer mouse", "piano"),
]


@pytest.fixture(scope="module")
def meanings():
    return Meanings(load_vocabulary(), ENCODER, ModelSettings())


def best(fits, labels=ROOM):
    return labels[fits.argmax()] if fits.max() >= 0.5 else None


@pytest.mark.parametrize(
    ("need", "label"),
    [
        ("I spilled something", "paper towel roll"),
        ("where can I sit?", "chair"),
        ("it is too dark to read", "floor lamp"),
        ("Hello! Sorry to bother you. It's bucketing down with rain out there.", "Umbrellas"),
    ],
)
def test_a_need_finds_what_serves_it(meanings, need, label):
    assert best(meanings.need_fits(need, ROOM)) == label


@pytest.mark.parametrize(
    ("need", "label"),
    [
        ("I need to cut this paper", "scissors"),
        ("something to put my laptop in", "backpack"),
        ("my plant looks thirsty", "watering can"),
        ("I would like to play the piano", "piano"),
    ],
)
def test_a_thing_that_a_need_mentions_wins_only_if_it_is_to_be_used(meanings, need, label):
    assert best(meanings.need_fits(need, ROOM)) == label


def test_everything_that_serves_a_need_fits_it(meanings):
    fits = meanings.need_fits("where can I sit?", ["armchair", "stool", "sofa", "toaster"])
    assert list(fits >= 0.5) == [True, True, True, False]


@pytest.mark.parametrize("text", ["I want to fry an egg", "tell me a joke", "asdf", "hello", "?"])
def test_an_unserved_need_or_small_talk_fits_nothing(meanings, text):
    assert best(meanings.need_fits(text, ROOM)) is None


def test_a_need_is_found_at_the_end_of_a_long_text(meanings):
    text = "Well, as I was saying, it has been quite a week. " * 38 + "I spilled my drink."
    assert best(meanings.need_fits(text, ROOM)) == "paper towel roll"


@pytest.mark.parametrize(
    ("need", "label"),
    [("I cut my finger", "band-aid box"), ("I want to play the bagpipes", "bagpipes")],
)
def test_a_label_that_is_not_listed_can_serve(meanings, need, label):
    labels = ["chair", "toaster", "box", label]
    assert best(meanings.need_fits(need, labels), labels) == label


@pytest.mark.parametrize("entry", ["{uses: [calm an angry goose]}", "{kind: [quux]}"])
def test_a_users_thing_serves_by_its_own_uses_or_those_of_its_kind(tmp_path, entry):
    path = tmp_path / "things.yaml"
    path.write_text(f"zorb: {entry}\nquux: {{uses: [calm an angry goose]}}\n")
    meanings = Meanings(load_vocabulary(str(path)), ENCODER, ModelSettings())
    labels = [*ROOM, "zorb"]
    assert best(meanings.need_fits("this goose is furious", labels), labels) == "zorb"


@pytest.mark.parametrize(
    ("noun", "label"),
    [("plushie", "teddy bear"), ("illumination", "floor lamp"), ("foliage", "potted plant")],
)
def test_an_unlisted_noun_fits_what_it_names(meanings, noun, label):
    assert list(np.compress(meanings.word_fits(noun, ROOM) >= 0.5, ROOM)) == [label]


@pytest.mark.parametrize("noun", ["giraffe", "qwzx", "trombone", "mousetrap", ""])
def test_a_noun_for_another_thing_fits_nothing(meanings, noun):
    assert best(meanings.word_fits(noun, ROOM)) is None


@pytest.mark.parametrize("text", ["\ud800 sit", "\x00a", "\N{CHAIR} 椅子", "a. " * 666, "x" * 2000])
def test_any_text_and_any_labels_give_fits_from_0_to_1(meanings, text):
    for match in (meanings.need_fits, meanings.word_fits):
        for labels in ([], ["chair", "", "???", "\ud800", "椅子"]):
            fits = match(text, labels)
            assert fits.shape == (len(labels),)
            assert ((fits >= 0) & (fits <= 1)).all()


def test_a_missing_model_is_reported_at_first_use_and_not_before(tmp_path):
    meanings = Meanings(load_vocabulary(), str(tmp_path / "absent"), ModelSettings())
    with pytest.raises(ModelError, match="does not exist"):
        meanings.warm_up()


def test_most_development_needs_are_met_and_most_unserved_ones_refused(meanings):
    served, unserved = [], []
    for need in read_needs(NEEDS / "development.jsonl"):
        labels = [entry.label for entry in load_scene(NEEDS / "rooms.json", need.scene).objects]
        found = best(meanings.need_fits(need.question, labels), labels)
        (served if need.labels else unserved).append(found in (need.labels or [None]))
    assert np.mean(served) >= 0.85
    assert np.mean(unserved) >= 0.8
