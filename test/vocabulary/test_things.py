from collections import Counter

import pytest

from scene_llm_ros.vocabulary.entries import read_entries
from scene_llm_ros.vocabulary.things import FOLDER, load_vocabulary
from scene_llm_ros.vocabulary.words import plural, singular_phrase

VOCABULARY = load_vocabulary()
THINGS = VOCABULARY.things


def test_there_are_hundreds_of_things_each_with_a_size_and_uses():
    assert sum(thing.is_mapped for thing in THINGS.values()) >= 650
    assert [t.label for t in THINGS.values() if not (t.size_m and 3 <= len(t.uses) <= 20)] == []


def test_no_thing_is_listed_twice_or_as_a_synonym_of_another():
    labels = [label for path in FOLDER.glob("things/*.yaml") for label in read_entries(path)]
    assert len(labels) == len(THINGS)
    meanings = Counter(noun for thing in THINGS.values() for noun in thing.synonyms)
    assert [label for label in labels if meanings[singular_phrase(label)] > 1] == []


def test_kinds_and_wholes_are_listed_things():
    named = {noun for thing in THINGS.values() for noun in thing.kinds | thing.part_of}
    assert {noun for noun in named if not VOCABULARY.things_called(noun)} == {"landmark"}


def test_every_label_survives_being_made_plural():
    assert [name for name in THINGS if singular_phrase(plural(name)) != singular_phrase(name)] == []


def test_the_words_of_spatial_speech_are_not_nouns():
    words = "left right front back side top bottom corner end middle row set group one stand face "
    words += "room level wood metal square white short long round object thing"
    assert VOCABULARY.nouns.isdisjoint(words.split())


def test_a_kind_takes_in_its_members_however_far_but_not_the_reverse():
    assert {"armchair", "chair", "seat", "furniture"} <= VOCABULARY.nouns_for("recliner")
    assert "fridge" in VOCABULARY.nouns_for("mini fridge")
    assert "armchair" not in VOCABULARY.nouns_for("chair")
    assert "dining table" not in VOCABULARY.nouns_for("desk")


@pytest.mark.parametrize(
    ("written", "labels"),
    [
        ("Couch", ["sofa"]),
        ("office chairs", ["office chair"]),
        ("old garden chairs", ["chair"]),
        ("kitchen_cabinets", ["kitchen cabinet"]),
        ("sofa chair", ["armchair"]),
        ("stack of chairs", ["chair"]),
        ("cup of coffee", ["cup"]),
        ("picture on wall", ["picture"]),
        ("flask", ["thermos", "conical flask"]),
        ("giraffe", []),
        ("", []),
    ],
)
def test_anyones_label_finds_its_things(written, labels):
    assert [thing.label for thing in VOCABULARY.things_called(written)] == labels


def test_an_unlisted_label_answers_to_itself():
    assert VOCABULARY.nouns_for("Wooden Giraffes") == {"wooden giraffe", "giraffe"}
    assert {"garden chair", "chair", "seat"} <= VOCABULARY.nouns_for("garden chairs")


def test_a_shower_wall_is_not_a_wall():
    assert "wall" not in VOCABULARY.nouns_for("shower walls")
    assert {label for label, t in THINGS.items() if t.is_landmark} == {"wall", "floor", "ceiling"}


def test_being_alike_goes_both_ways_and_is_not_being_the_same():
    alike = {label: VOCABULARY.nouns_alike(label) for label in THINGS}
    for label, nouns in alike.items():
        for other in nouns & alike.keys():
            assert singular_phrase(label) in alike[other]
    assert "armchair" in VOCABULARY.nouns_alike("Couches") - VOCABULARY.nouns_for("Couches")
    assert "mug" not in alike["book"]
