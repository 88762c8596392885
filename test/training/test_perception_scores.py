import json
import re
import shutil
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from support import tote
from training.data.furniture import SPLITS, furniture
from training.evaluate_perception import app
from training.fit_evidence import fit_odds
from training.scoring.perception import mark_map, naming
from training.scoring.scenes import is_named_as, match_points
from training.scoring.truth import Truth

TABLE = SceneObject(0, "table", Box((0, 0, 0.4), (1.6, 0.8, 0.8)), color_word="light brown")
MUG = SceneObject(1, "mug", Box((0, 0, 0.85), (0.1, 0.1, 0.1)), color_word="white")


@pytest.mark.parametrize(
    ("label", "listed", "verdict"),
    [
        ("mug", MUG, "right"),
        ("container", MUG, "general"),
        ("object", MUG, "general"),
        ("bowl", MUG, "wrong"),
        ("foosball table", TABLE, "wrong"),
        ("couch", replace(TABLE, label="sofa"), "right"),
    ],
)
def test_strict_names(label, listed, verdict):
    assert naming(label, listed) == verdict


def test_pieces_and_false_objects_count_against_a_map_that_finds_everything():
    far = Box((5, 5, 0), (0.1, 0.1, 0.1))
    found = [
        replace(TABLE, label="foosball table", color_word="brown"),
        replace(MUG, color_word="blue"),
        replace(MUG, id=2, color_word="blue"),
        replace(MUG, id=3, box=far),
        replace(MUG, id=4, box=far, label="lamp"),
    ]
    marks, truth = defaultdict(list), Truth((TABLE, MUG), [], complete=("mug",))
    mark_map(marks, Snapshot({entry.id: entry for entry in found}), truth)
    assert is_named_as(found[0], TABLE)
    shares = ("recall", "named", "strictly named", "pieces", "false or misnamed", "colours")
    assert [np.mean(marks[share]) for share in shares] == [1, 1, 0.5, 0.5, 0.75, 0.5]


@pytest.mark.parametrize(
    ("x", "side", "holds"), [(0, 0.2, True), (0.14, 0.2, False), (0, 0.07, False), (0, 0.4, False)]
)
def test_a_box_holds_a_point_if_it_is_about_as_large_as_the_thing(x, side, holds):
    listed, found = Box((0, 0, 0), (0.2, 0, 0)), Box((x, 0, 0), (side, side, side))
    assert match_points([replace(MUG, box=found)], [replace(MUG, box=listed)]).any() == holds


def test_no_furniture_is_in_both_splits():
    fit, test = ({p.id for own in furniture(split).values() for p in own} for split in SPLITS)
    assert len(fit) > 50 < len(test) and not fit & test


def test_fitting_recovers_the_weights_that_made_the_cases():
    random = np.random.default_rng(0)
    cues = random.normal(size=(4000, 2))
    odds = [({"prior": 1, "a": a, "b": b}, random.logistic() < 2 * a - b - 1) for a, b in cues]
    weights = fit_odds(odds)
    assert weights["a"] == pytest.approx(1.7, abs=0.3) and weights["b"] == 0 > weights["prior"]


def test_the_command_scores_a_table_and_repeats_from_its_cache(tote_recording, tmp_path, capsys):
    folder = tmp_path / "tables/tote"
    shutil.copytree(tote_recording, folder)
    point = np.median(tote.true_points(tote.BOOK), axis=0).tolist()
    things = [{"id": "b", "label": "book", "aliases": [], "point": point, "longest": 0.2}]
    things.append(things[0] | {"id": "far", "point": [9, 9, 9]})
    (folder / "things.json").write_text(json.dumps({"things": things}))
    (folder / "questions.jsonl").write_text(
        '{"question": "book", "kind": "name", "targets": ["b"]}'
    )
    arguments, printed = ["--data", tmp_path, "--cache", tmp_path / "kept", "--sets", "tables"], []
    for _ in range(2):
        app(list(map(str, arguments)), standalone_mode=False)
        printed.append((capsys.readouterr().out, sorted((tmp_path / "kept").rglob("*"))))
    assert printed[0] == printed[1]
    assert re.search(r"recall\W+50 of 2", printed[0][0])
    assert re.search(r"questions\W+100 of 1", printed[0][0])
