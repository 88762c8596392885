import json

import pytest
from typer.testing import CliRunner

from scene_llm_ros.api import InputError, SceneLlmError, load_scene
from support.chat_server import ChatServer, responds, says
from training import write_needs
from training.learning.annotated.questions import read_own

WRITTEN = {
    "What can I pour my tea into?": "mug",
    "Where are the mugs kept?": "mug",
    "Is there a sofa to lie on?": "couch",
    "What can I play a sonata on?": "piano",
}
REPLY = says({"questions": [{"question": q, "answer": a} for q, a in WRITTEN.items()]})


def run(server, scene, output):
    arguments = [str(scene), "--chat-url", server.url, "-o", str(output), "--rounds=1"]
    return CliRunner().invoke(write_needs.app, arguments, catch_exceptions=False).stdout


def test_those_that_name_their_answer_or_have_none_are_dropped(study_file, tmp_path):
    with ChatServer(REPLY, says({"questions": []})) as server:
        told = run(server, study_file, tmp_path / "needs.jsonl")
    (row,) = read_own([tmp_path / "needs.jsonl"], {"study": load_scene(study_file)})
    assert (row.text, row.targets) == ("What can I pour my tea into?", (13, 14, 15))
    assert "2 that name their answer, 1 that have no answer" in told
    given = json.loads(server.requests[-1].body["messages"][1]["content"])
    assert given["room"] and {"mug", "laptop"} <= set(given["objects"])


def test_what_was_written_outlasts_a_failing_server_and_a_second_run(study_file, tmp_path):
    with ChatServer(REPLY, responds(500)) as server:
        with pytest.raises(SceneLlmError, match="500"):
            run(server, study_file, tmp_path / "needs.jsonl")
        with pytest.raises(InputError, match="exists"):
            run(server, study_file, tmp_path / "needs.jsonl")
    assert "pour my tea" in (tmp_path / "needs.jsonl").read_text()
