import json
import re

import pytest
from typer.testing import CliRunner

from scene_llm_ros.api import InputError, Reasoner, ReasonerSettings, Request, load_scene
from training import finetune
from training.benchmarks.rows import Row
from training.learning.annotated.questions import read_own, split

OPENINGS = ["find", "get", "show me", "where is", "bring", "fetch", "point at", "locate"]
NICKNAMES = {"the green monster": 70, "my trusty sidekick": 21, "old faithful": 30}


def test_a_users_own_words_are_learned_and_the_folder_loads(study_file, tmp_path, monkeypatch):
    monkeypatch.setattr(finetune, "GENERATED", {False: 100, True: 20})
    lines = (
        json.dumps({"question": f"{opening} {name}", "object_ids": [key]})
        for opening in OPENINGS
        for name, key in NICKNAMES.items()
    )
    (tmp_path / "own.jsonl").write_text("\n".join(lines))
    arguments = [study_file, "--questions", tmp_path / "own.jsonl", "-o", tmp_path / "run"]
    result = CliRunner().invoke(
        finetune.app, [*map(str, arguments), "--steps=60", "--backend=cpu"], catch_exceptions=False
    )
    before, after = map(float, re.findall(r"([\d.]+)% .* of 5 of your own", result.stdout))
    assert before <= 40 and after >= 80
    assert result.stdout.count("generated, in held-out wordings") == 2
    reasoner = Reasoner(ReasonerSettings(checkpoint=str(tmp_path / "run")))
    for text, key in (("I need old faithful", 30), ("describe <OBJ015>", 15)):
        answer = reasoner.answer(load_scene(study_file), Request(text, reasoner="tokens"))
        assert answer.objects[0].id == key


def test_lines_as_an_editor_saves_them_read_as_clean_ones(study_file, tmp_path):
    line = '{"question": "the red mug", "object_ids": [13]}'
    (tmp_path / "own.jsonl").write_bytes(f"\ufeff{line}\r\n\r\n\t{line} \r\n".encode())
    rows = read_own([tmp_path / "own.jsonl"], {"study": load_scene(study_file)})
    assert rows == [Row("study", "the red mug", (13,))] * 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"question": "the mug", "object_ids": [99]}, "row 1: no object .* has the ID 99"),
        ({"question": "the mug", "object_ids": 13}, "object_ids must be a list"),
        ({"object_ids": [13]}, "has no question"),
        ({"question": "mug " * 201, "object_ids": [13]}, "from 1 to 200 words"),
        ({"question": "the mug", "object_ids": [13], "scene": "hall"}, "one of study"),
    ],
)
def test_a_bad_line_is_named(study_file, tmp_path, row, cause):
    (tmp_path / "own.jsonl").write_text(json.dumps(row))
    with pytest.raises(InputError, match=cause):
        read_own([tmp_path / "own.jsonl"], {"study": load_scene(study_file)})


def test_a_question_that_is_typed_twice_is_not_on_both_sides():
    texts = [f"mug {number}" for number in range(10)]
    seen, unseen = split([Row("s", own, (1,)) for t in texts for own in (t, f"{t.title()}?")])
    sides = [{row.text.lower().strip("?") for row in rows} for rows in (seen, unseen)]
    assert [len(side) for side in sides] == [8, 2] and sides[0].isdisjoint(sides[1])
