import json

import numpy as np
import pytest

from scene_llm_ros.settings import ModelSettings
from training import train_points
from training.data.bank.captures import Captures
from training.data.bank.pieces import is_held_out, labelled_pieces
from training.learning.points.fitting import Recipe, fit
from training.learning.points.scoring import ranking_scores


def test_ranks_are_counted_with_ties_against_the_right_choice():
    similarities = np.array([range(10), range(10), range(10), [1] * 10])
    assert ranking_scores(similarities, [9, 5, 4, 0]) == {
        "queries": 4,
        "choices": 10,
        "top1": 25,
        "top1_chance": 10,
        "top5": 50,
        "top5_chance": 50,
    }


def test_a_short_training_learns_its_models_and_leaves_out_the_held_out(tmp_path, capsys):
    assert [is_held_out(piece.id) for piece in labelled_pieces()[:8]].count(True) == 1
    train_points.main(["--output", str(tmp_path), "--limit", "8", "--steps", "40", "--batch", "8"])
    report = json.loads(capsys.readouterr().out)
    assert report["models"] == 7
    assert report["held_out"]["label"]["queries"] == 2
    assert report["trained"]["label"]["top1"] > 70


def test_a_seed_decides_the_weights():
    captures = Captures(ModelSettings()).of_all(labelled_pieces()[:2])
    texts = np.eye(2, 768, dtype=np.float32)
    first, again, other = (
        fit(captures, texts, Recipe(seed, steps=2, batch=4, samples_per_model=2)).out.weight
        for seed in (0, 0, 1)
    )
    assert first.equal(again)
    assert not first.equal(other)


def test_scoring_an_empty_folder_names_what_it_lacks(tmp_path):
    with pytest.raises(SystemExit, match=r"model\.safetensors"):
        train_points.main(["--output", str(tmp_path), "--limit", "1", "--score-only"])
