"""The part of OpenAI's chat API that llama.cpp, Ollama and vLLM share."""

import json
import os
import re
import time
from typing import Any

import httpx

from scene_llm_ros.errors import SettingsError
from scene_llm_ros.language.chat.errors import ChatError
from scene_llm_ros.language.chat.transport import exchange
from scene_llm_ros.settings import ReasonerSettings

KEY_VARIABLE = "SCENE_LLM_CHAT_KEY"
MAX_REASON_CHARACTERS = 200
# Ollama knows only `max_tokens`. OpenAI's reasoning models refuse both of these, and count their
# thinking as tokens.
SAMPLING = {"temperature": 0, "max_tokens": 800}
REASONING_SAMPLING = {"max_completion_tokens": 4000}
REFUSED_SAMPLING = re.compile(r"Unsupported \w+: '(max_tokens|temperature)'")
VISIBLE_ASCII = re.compile(r"[!-~]*")


class ChatClient:
    def __init__(self, settings: ReasonerSettings) -> None:
        self._settings = settings
        self._base = _base_url(settings.chat_url)
        self._model = settings.chat_model
        self._sampling = SAMPLING

    def complete(self, messages: list[dict[str, str]], schema: dict[str, Any]) -> str:
        """What the model replies. One time-out covers every request that this takes."""
        timeout_s = self._settings.chat_timeout_s
        try:
            return _content(self._completion(messages, schema, time.monotonic() + timeout_s))
        except TimeoutError:
            raise ChatError(
                f"The chat server timed out after {timeout_s:g} s; chat_timeout_s sets the limit."
            ) from None

    def _completion(
        self, messages: list[dict[str, str]], schema: dict[str, Any], deadline_s: float
    ) -> Any:
        self._model = self._model or self._first_model(deadline_s)
        form = {"name": "query", "strict": True, "schema": schema}
        body = {
            "model": self._model,
            "messages": messages,
            "response_format": {"type": "json_schema", "json_schema": form},
        }
        status, reply = self._send("chat/completions", body | self._sampling, deadline_s)
        if status == 400 and REFUSED_SAMPLING.search(_reason(reply)):
            self._sampling = REASONING_SAMPLING
            status, reply = self._send("chat/completions", body | self._sampling, deadline_s)
        if status != 200:
            self._model = self._settings.chat_model  # The server may have another by now.
        return _accepted(status, reply)

    def _first_model(self, deadline_s: float) -> str:
        match _accepted(*self._send("models", None, deadline_s)):
            case {"data": [{"id": str(model)}, *_]}:
                return model
        raise ChatError("The chat server lists no model; load one, or set chat_model.")

    def _send(self, path: str, body: dict[str, Any] | None, deadline_s: float) -> tuple[int, bytes]:
        headers = {"Accept-Encoding": "identity", "User-Agent": "scene_llm_ros"}
        if key := _key():
            headers["Authorization"] = f"Bearer {key}"
        url = self._base.copy_with(path=f"{self._base.path}/{path}")
        method = "GET" if body is None else "POST"
        return exchange(httpx.Request(method, url, headers=headers, json=body), deadline_s)


def _base_url(text: str) -> httpx.URL:
    # No message quotes the URL, since it may hold a password.
    try:
        url = httpx.URL(text.strip())
        url = url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") or "/v1")
        usable = url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable or not VISIBLE_ASCII.fullmatch(text.strip()):
        raise SettingsError("chat_url must be an http(s) URL, such as http://127.0.0.1:8080/v1.")
    if url.userinfo:
        raise SettingsError(f"chat_url must hold no user or password; set ${KEY_VARIABLE}.")
    return url


def _key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not VISIBLE_ASCII.fullmatch(key):
        raise ChatError(f"${KEY_VARIABLE} holds a space or a character that cannot be sent.")
    return key


def _accepted(status: int, reply: bytes) -> Any:
    if 300 <= status < 400:
        raise ChatError(
            f"The chat server replied HTTP {status}, a redirect; set chat_url to where it leads."
        )
    if status != 200:
        advice = f" Check ${KEY_VARIABLE}." if status == 401 else ""
        raise ChatError(f"The chat server replied HTTP {status}: {_reason(reply)}.{advice}")
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        raise ChatError("The chat server's reply is not JSON; check chat_url.") from None


def _reason(reply: bytes) -> str:
    """The server's own words, wherever this kind of server puts them."""
    text = reply.decode(errors="replace")
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return _quoted(text)
    for name in ("error", "message", "detail"):
        if isinstance(found, dict) and name in found:
            found = found[name]
    return _quoted(found if isinstance(found, str) else json.dumps(found))


def _quoted(text: str) -> str:
    """One short, printable line without the key."""
    if key := _key():
        text = text.replace(key, "[key]").replace(json.dumps(key)[1:-1], "[key]")
    line = " ".join(text.split())[:MAX_REASON_CHARACTERS]
    return "".join(c if c.isprintable() else "?" for c in line).rstrip(".") or "no reason given"


def _content(completion: Any) -> str:
    match completion:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            raise ChatError("The chat model's reply was cut off at its limit of tokens.")
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
            raise ChatError(f"The chat model declined: {_quoted(refusal)}.")
        case {"choices": [{"message": {"content": str(content)}}, *_]}:
            return content
        case {"error": error}:
            raise ChatError(f"The chat server failed: {_reason(json.dumps(error).encode())}.")
    raise ChatError("The chat server's reply holds no message.")
