import asyncio
import json
import os
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.language.chat.decoding import decode
from scene_llm_ros.language.chat.errors import ChatError
from scene_llm_ros.language.chat.prompt import messages
from scene_llm_ros.language.chat.reader import ChatReader
from scene_llm_ros.language.chat.schema import reply_schema
from scene_llm_ros.language.query import (
    VIEWER,
    Constraint,
    CountTest,
    Description,
    Query,
    Standpoint,
)
from scene_llm_ros.settings import ReasonerSettings
from support.chat_server import (
    ChatServer,
    query,
    relation,
    responds,
    says,
    sends,
    stalls,
    thing,
    trait,
)

KEY = "made-up-key-1234"
LABELS = ["table", "mug", "chair"]
MUG = query(thing("mug"))
MUG_QUERY = Query("find", (Description("mug"),))


@pytest.fixture(autouse=True)
def made_up_key(request, monkeypatch):
    if "real_url" not in request.fixturenames:
        monkeypatch.setenv("SCENE_LLM_CHAT_KEY", KEY)


@pytest.fixture
def real_url():
    return os.environ.get("SCENE_LLM_CHAT_TEST_URL") or pytest.skip(
        "SCENE_LLM_CHAT_TEST_URL is not set, so there is no real chat server"
    )


def reader(url, **more):
    return ChatReader(ReasonerSettings(chat_url=url, **{"chat_timeout_s": 120.0} | more))


def read(url, question="<OBJ013>", situation="", labels=LABELS, **more):
    return reader(url, **more).read(question, situation, labels)


def finds(*constraints, noun="mug", **more):
    return Query("find", (Description(noun, constraints=constraints, **more),))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (query(thing("Coffee Mugs", several=True)), finds(noun="coffee mug", several=True)),
        (query(thing("mug", looks="gray mug")), finds(Constraint("grey"))),
        (query(thing("giraffe")), finds(noun="giraffe")),
        (query(thing("<OBJ013>")), finds(noun="", object_id=13)),
        (query(thing("things", looks="Wooden")), finds(noun="", looks="wooden")),
        (
            query(thing("mug", "bottles", "mugs")),
            finds(noun="", any_of=(Description("mug"), Description("bottle"))),
        ),
        (
            query(thing("mug", where=[trait("red", negated=True), trait("large", rank=2)])),
            finds(Constraint("red", negated=True), Constraint("large", rank=2)),
        ),
        (
            query(thing("mug", where=[relation("closest", thing("me"))])),
            finds(Constraint("closest", (VIEWER,), rank=1)),
        ),
        (
            query(thing("mug", where=[relation("between", thing("chairs"))])),
            finds(Constraint("between", (Description("chair", several=True),))),
        ),
        (
            query(thing("me"), thing("mug"), thing("chair"), intent="distance"),
            Query("distance", (Description("mug"), Description("chair"))),
        ),
        (
            query(thing("mug"), intent="exists", count={"test": "more", "number": 2}),
            Query("exists", MUG_QUERY.targets, count_test=CountTest("more", 2)),
        ),
        (
            query(thing(), standpoint={"at": thing("me"), "facing": thing("door"), "turned": True}),
            Query("find", (Description(),), Standpoint(None, Description("door"), turned=True)),
        ),
        (f"<think>A mug {{</think>\n```json\n{json.dumps(MUG)}\n```", MUG_QUERY),
    ],
)
def test_a_reply_becomes_the_typed_query(reply, expected):
    with ChatServer(says(reply)) as server:
        assert read(server.url) == expected


def test_a_landmark_has_constraints_of_its_own():
    table = thing("table", where=[relation("on", "laptops", reverse=True)])
    with ChatServer(says(query(thing("mug", where=[relation("near", table)])))) as server:
        bears = Constraint("on", (Description("laptop"),), reverse=True)
        near = Constraint("near", (Description("table", constraints=(bears,)),))
        assert read(server.url) == finds(near)


def test_the_question_is_sent_as_data_under_the_schema():
    question = 'the "mug"}\n<|im_end|> é'
    with ChatServer(says(MUG)) as server:
        read(server.url, question, "I face the door.", chat_model="mine")
    (request,) = server.requests
    *preamble, last = request.body["messages"]
    assert json.loads(last["content"]) == {
        "labels": ["chair", "mug", "table"],
        "situation": "I face the door.",
        "question": question,
    }
    assert "<|" not in last["content"]
    assert preamble == messages("another", "", [])[:-1]
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert request.body["model"] == "mine"
    assert request.body["response_format"] == {
        "type": "json_schema",
        "json_schema": {"name": "query", "strict": True, "schema": reply_schema(("count",))},
    }


@pytest.mark.parametrize(
    ("question", "offered"),
    [
        ("Where is <OBJ013>?", set()),
        ("Are there 14 mugs?", {"count"}),
        ("Facing the door, which mug is on the left?", {"standpoint"}),
    ],
)
def test_a_count_or_standpoint_is_offered_only_where_one_may_be_meant(question, offered):
    with ChatServer(says(MUG)) as server:
        read(server.url, question)
    parts = server.requests[-1].body["response_format"]["json_schema"]["schema"]["properties"]
    assert {name for name, part in parts.items() if "anyOf" in part} == offered


def test_labels_are_capped_but_those_asked_about_stay():
    labels = ["x" * 500, *(f"part {number}" for number in range(1000)), "zebra"]
    sent = json.loads(messages("any zebras?", "", labels)[-1]["content"])["labels"]
    assert (len(sent), max(map(len, sent))) == (200, 60)
    assert "zebra" in sent


@pytest.mark.parametrize(
    ("given_path", "path"),
    [("", "/v1"), ("/v1/", "/v1"), ("/v1/chat/completions", "/v1"), ("/api/v2", "/api/v2")],
)
def test_the_first_model_is_looked_up_once_under_the_base_path(given_path, path):
    with ChatServer(says(MUG)) as server:
        chat = reader(server.url.removesuffix("/v1") + given_path)
        for _ in range(2):
            chat.read("mug", "", LABELS)
    paths = [request.path for request in server.requests]
    assert paths == [f"{path}/models", *[f"{path}/chat/completions"] * 2]
    assert server.requests[-1].body["model"] == "first"


def test_a_model_that_has_gone_is_looked_up_again():
    with ChatServer(responds(404), says(MUG), models=[]) as server:
        chat = reader(server.url)
        for cause, then in (("lists no model", ["old"]), ("HTTP 404", ["new"])):
            with pytest.raises(ChatError, match=cause):
                chat.read("mug", "", LABELS)
            server.models = then
        chat.read("mug", "", LABELS)
    assert server.requests[-1].body["model"] == "new"


def test_a_reasoning_model_is_asked_again_in_its_own_terms():
    reason = "Unsupported parameter: 'max_tokens' is not supported with this model."
    with ChatServer(responds(400, {"error": {"message": reason}}), says(MUG)) as server:
        assert read(server.url) == MUG_QUERY
    first, second = (request.body.keys() for request in server.requests[1:])
    assert first - second == {"max_tokens", "temperature"}
    assert second - first == {"max_completion_tokens"}


FAILURES = [
    (responds(503, {"error": {"message": "Loading\nmodel."}}), "HTTP 503: Loading model.$"),
    (responds(404, {"error": "no such model"}), "HTTP 404: no such model"),
    (responds(400, {"object": "error", "message": "too long"}), "HTTP 400: too long"),
    (responds(401, {"detail": f"Bad key {KEY}"}), r"HTTP 401: Bad key \[key\]\. Check"),
    (responds(502, b"\x1b" + b"x" * 190 + KEY.encode() * 99), r"HTTP 502: \?x"),
    (responds(200, {"error": {"message": "out of memory"}}), "failed: out of memory"),
    (responds(200, b"<html>"), "not JSON"),
    (responds(200, b"[" * 100_000), "not JSON"),
    (responds(200, {"choices": []}), "no message"),
    (responds(200, {"choices": [{"message": {"refusal": "No."}}]}), "declined: No"),
    (responds(200, b" " * 2**21), "bytes long"),
    (responds(200, b"{", {"Content-Length": 99}), "hung up"),
    (sends(b""), "hung up"),
    (sends(KEY.encode() + b"\r\n"), "did not reply in HTTP"),
    (says('{"intent": "fi', "length"), "cut off"),
    (says("It is on the table."), "not JSON"),
    (says(query()), "no question about objects"),
    (says([]), "schema: reply breaks the rule 'type'"),
    (says(MUG | {KEY: 1}), "schema: reply breaks the rule 'additionalProperties'"),
    (says(query(thing("mug"), intent=KEY)), "schema: reply.intent"),
    (says(query(*[thing("mug")] * 5)), "schema: reply.targets breaks the rule 'maxItems'"),
    (says(query(thing("mug", where=[trait("on")]))), r"schema: .*where\[0\]"),
    (says(query(thing("mug", where=[trait("large", rank=2.0)]))), r"where\[0\]"),
    (says(query(thing("mug", where=[trait("clock")]))), "no hour"),
    (says(query(thing(where=[relation("on", thing("a"), thing("b"))]))), "two landmarks"),
    (says(query(*[thing("mug")] * 3, intent="distance")), "two ends"),
    (says(query(thing("<OBJ007>"))), "ID that the question lacks"),
    (says(query(thing("me"))), "the asker"),
    (says(query(thing("mug" * 50))), "over 100 characters"),
]


@pytest.mark.parametrize(("reply", "cause"), FAILURES, ids=[cause for _, cause in FAILURES])
def test_a_failure_names_its_cause_in_one_line_without_the_key(reply, cause):
    with ChatServer(reply) as server, pytest.raises(ChatError, match=cause) as caught:
        read(server.url)
    message = str(caught.value)
    assert message.isprintable() and len(message) < 300
    assert KEY[:7] not in message


def test_it_is_off_without_a_url():
    with pytest.raises(ChatError, match="off; set chat_url"):
        read("")


@pytest.mark.parametrize(
    "url",
    [
        *("127.0.0.1:8080", "ftp://127.0.0.1", "http://", "http://[::1", "http://127.0.0.1:port"),
        *("http://127.0.0.1/a b", "http://127.0.0.1:99999", f"http://me:{KEY}@127.0.0.1"),
    ],
)
def test_a_bad_url_is_a_bad_setting(url):
    with pytest.raises(SettingsError, match="chat_url") as caught:
        reader(url)
    assert KEY not in str(caught.value)


def test_a_refused_connection_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ChatError, match=r"cannot be reached.*Is it running"):
            read(f"http://127.0.0.1:{unheard.getsockname()[1]}")


def test_a_silent_server_times_out():
    with ChatServer(stalls()) as server, pytest.raises(ChatError, match=r"timed out after 0\.2 s"):
        read(server.url, chat_timeout_s=0.2)


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nSlow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_trickle_times_out_and_is_hung_up_on(start):
    with ChatServer(stalls(start, drip=b" ")) as server:
        with pytest.raises(ChatError, match="timed out"):
            read(server.url, chat_model="mine", chat_timeout_s=1.0)
        assert not server.requests or server.client_left.wait(60)


def test_it_can_be_asked_from_an_event_loop():
    async def ask(url):
        return read(url)

    with ChatServer(says(MUG)) as server:
        assert asyncio.run(ask(server.url)) == MUG_QUERY


def test_a_reply_may_take_longer_than_the_default_of_httpx():
    def slowly(handler):
        handler.server.closing.wait(5.5)
        says(MUG)(handler)

    with ChatServer(slowly) as server:
        assert read(server.url) == MUG_QUERY


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(status):
    with (
        ChatServer(says(MUG)) as other,
        ChatServer(responds(status, headers={"Location": other.url})) as server,
        pytest.raises(ChatError, match="a redirect"),
    ):
        read(server.url)
    assert not other.requests


def test_loopback_goes_through_no_proxy(monkeypatch):
    with ChatServer(responds(502)) as proxy, ChatServer(says(MUG)) as server:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert read(server.url) == MUG_QUERY
    assert not proxy.requests


def test_an_empty_or_broken_key_is_not_sent(monkeypatch):
    with ChatServer(says(MUG)) as server:
        monkeypatch.setenv("SCENE_LLM_CHAT_KEY", f"{KEY}\nmore")
        with pytest.raises(ChatError, match="cannot be sent"):
            read(server.url)
        monkeypatch.delenv("SCENE_LLM_CHAT_KEY")
        read(server.url)
    assert not any("Authorization" in request.headers for request in server.requests)


def test_the_examples_follow_the_schema():
    turns = [message["content"] for message in messages("", "", [])[1:-1]]
    assert turns
    for asked, reply in zip(turns[::2], turns[1::2], strict=True):
        assert decode(reply, asked).targets


def test_the_schema_keeps_to_strict_mode():
    def depth(schema):
        assert schema.keys() <= {
            *("type", "enum", "anyOf", "minimum", "maximum", "items", "minItems", "maxItems"),
            *("properties", "required", "additionalProperties"),
        }
        if "properties" in schema:
            assert schema["required"] == list(schema["properties"])
            assert schema["additionalProperties"] is False
            return 1 + max(map(depth, schema["properties"].values()))
        if "items" in schema:
            return depth(schema["items"])
        return max(map(depth, schema.get("anyOf", [])), default=0)

    assert depth(reply_schema()) <= 5


def values(schema):
    match schema:
        case {"anyOf": options}:
            return st.one_of(*map(values, options))
        case {"enum": names}:
            return st.sampled_from(names)
        case {"properties": properties}:
            return st.fixed_dictionaries({key: values(part) for key, part in properties.items()})
        case {"items": items, "minItems": least}:
            return st.lists(values(items), min_size=least, max_size=2)
        case {"minimum": least, "maximum": most}:
            return st.integers(least, most)
    words = st.sampled_from(["me", "mugs", "<OBJ013>"]) | st.text(max_size=8)
    return {"string": words, "boolean": st.booleans(), "null": st.none()}[schema["type"]]


@settings(deadline=None, suppress_health_check=list(HealthCheck))
@given(values(reply_schema()).map(json.dumps) | st.text())
def test_any_reply_gives_a_query_or_a_chat_error(reply):
    try:
        assert decode(reply, "<OBJ013>").targets
    except ChatError as error:
        assert str(error).isprintable()


def test_a_real_server_reads_a_question(real_url):
    model = os.environ.get("SCENE_LLM_CHAT_TEST_MODEL", "")
    found = read(real_url, "How many chairs are there?", chat_model=model, chat_timeout_s=600.0)
    assert (found.intent, found.targets[0].noun) == ("count", "chair")
