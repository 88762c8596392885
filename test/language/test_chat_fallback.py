"""The `chat` reasoner, and `auto` falling back from it, through the API and the command."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from scene_llm_ros.api import Reasoner, ReasonerSettings, Request, Status, load_scene
from support.chat_server import ChatServer, query, relation, says, stalls, thing

RED_MUG = "where is the red mug?"
# The grammar reads no German, so the right ID can come only from the server's query.
GERMAN = "Welche Tasse steht im Regal?"
MUG_ON_SHELF = says(query(thing("mug", where=[relation("on", thing("shelf"))])))


@contextmanager
def serving(reply):
    """The URL of a server that gives `reply`. With None, of a port that nothing listens on."""
    if reply is None:
        with socket.socket() as unheard:
            unheard.bind(("127.0.0.1", 0))
            yield f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
    else:
        with ChatServer(reply) as server:
            yield server.url


failures = pytest.mark.parametrize(
    ("reply", "timeout_s", "cause"),
    [
        pytest.param(stalls(), 0.3, "timed out after 0.3 s", id="time-out"),
        pytest.param(says("On the table."), 120.0, "not JSON", id="bad reply"),
        pytest.param(None, 120.0, "cannot be reached", id="refused"),
    ],
)


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("SCENE_LLM_CHAT_KEY", raising=False)


@pytest.fixture
def ask(study_file):
    def ask(question, reasoner, url, timeout_s=120.0):
        answerer = Reasoner(ReasonerSettings(chat_url=url, chat_timeout_s=timeout_s))
        return answerer.answer(load_scene(study_file), Request(question, reasoner=reasoner))

    return ask


@pytest.fixture
def command(study_file):
    def command(*arguments):
        line = [Path(sys.executable).with_name("scene-llm"), "ask", study_file, *arguments]
        return subprocess.run(line, capture_output=True, text=True)

    return command


def ids(answer):
    return [entry.id for entry in answer.objects]


def test_chat_answers_the_query_that_the_server_wrote(ask):
    with serving(MUG_ON_SHELF) as url:
        answer = ask(GERMAN, "chat", url)
    assert (answer.status, answer.reasoner, ids(answer)) == (Status.ANSWERED, "chat", [15])


def test_auto_uses_chat_for_what_the_grammar_cannot_read(ask):
    with serving(MUG_ON_SHELF) as url:
        answer = ask(GERMAN, "auto", url)
    assert (answer.reasoner, ids(answer), answer.warnings) == ("chat", [15], ())


def test_auto_keeps_a_plain_reading_when_the_model_differs(ask):
    with serving(MUG_ON_SHELF) as url:
        answer = ask(RED_MUG, "auto", url)
    assert (answer.reasoner, ids(answer)) == ("geometric", [13])
    assert answer.warnings == ("chat differs: The mug <OBJ015> is on the shelf <OBJ020>.",)


def test_auto_takes_the_models_word_on_a_need(ask):
    with serving(says(query(thing("backpack")))) as url:
        answer = ask("I am off on a hike", "auto", url)
    assert (answer.reasoner, ids(answer)) == ("chat", [51])


def test_geometric_sends_nothing(ask):
    with ChatServer(MUG_ON_SHELF) as server:
        assert ids(ask(RED_MUG, "geometric", server.url)) == [13]
    assert not server.requests


@failures
def test_auto_falls_back_and_says_why(ask, reply, timeout_s, cause):
    with serving(reply) as url:
        answer = ask(RED_MUG, "auto", url, timeout_s)
    assert (answer.status, answer.reasoner, ids(answer)) == (Status.ANSWERED, "geometric", [13])
    assert answer.warnings[0].startswith("Fell back to geometric.")
    assert cause in answer.warnings[0]


@failures
def test_chat_by_name_fails_and_says_why(ask, reply, timeout_s, cause):
    with serving(reply) as url:
        answer = ask(RED_MUG, "chat", url, timeout_s)
    assert (answer.status, answer.reasoner, ids(answer)) == (Status.FAILED, "chat", [])
    assert cause in answer.answer


def test_the_command_answers_by_chat(command):
    with serving(MUG_ON_SHELF) as url:
        result = command(GERMAN, "--chat-url", url, "--reasoner", "chat", "--json")
    answer = json.loads(result.stdout)
    assert (answer["reasoner"], [entry["id"] for entry in answer["objects"]]) == ("chat", [15])


@failures
def test_the_command_falls_back_and_says_why(command, reply, timeout_s, cause):
    with serving(reply) as url:
        result = command(RED_MUG, "--chat-url", url, "--chat-timeout-s", str(timeout_s))
    assert result.returncode == 0 and "<OBJ013>" in result.stdout
    assert "Fell back to geometric." in result.stderr and cause in result.stderr
    assert "Traceback" not in result.stderr


def test_the_command_says_how_to_turn_chat_on(command):
    result = command(RED_MUG, "--reasoner", "chat")
    assert result.returncode == 2
    assert result.stderr == "scene-llm: The chat reasoner is off; set chat_url to turn it on.\n"
