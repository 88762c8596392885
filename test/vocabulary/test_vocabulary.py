import numpy as np
import pytest

from scene_llm_ros.vocabulary.colors import color_shares
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import plural, singular_phrase


def test_every_label_survives_being_made_plural():
    assert [
        label
        for label in load_vocabulary().things
        if singular_phrase(plural(label)) != singular_phrase(label)
    ] == []


def test_a_kind_takes_in_its_members_but_not_the_reverse():
    assert {"chair", "seat"} <= load_vocabulary().nouns_for("armchair")
    assert "armchair" not in load_vocabulary().nouns_for("chair")
    assert "sofa" in load_vocabulary().nouns_for("Couch")
    assert "chair" in load_vocabulary().nouns_for("folding chairs")


def test_being_alike_goes_both_ways():
    pairs = {
        (label, other)
        for label in load_vocabulary().things
        for other in load_vocabulary().nouns_alike(label) & set(load_vocabulary().things)
    }
    assert {("book", "magazine"), ("magazine", "book")} <= pairs
    assert ("book", "mug") not in pairs


@pytest.mark.parametrize(
    ("rgb", "name"),
    [
        ((15, 15, 20), "black"),
        ((240, 235, 220), "white"),
        ((128, 128, 132), "grey"),
        ((222, 200, 160), "beige"),
        ((110, 70, 35), "brown"),
        ((120, 15, 20), "red"),
        ((255, 140, 0), "orange"),
        ((250, 220, 30), "yellow"),
        ((40, 120, 40), "green"),
        ((30, 60, 170), "blue"),
        ((110, 40, 150), "purple"),
        ((255, 150, 200), "pink"),
    ],
)
def test_plain_colours_get_their_names(rgb, name):
    assert color_shares(np.uint8([rgb])) == {name: 1.0}
