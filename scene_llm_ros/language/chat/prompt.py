"""The messages that ask for a query. Their words are in prompt.yaml."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from scene_llm_ros.vocabulary.words import singular_phrase, split_words

# With the prompt and the reply, this many labels fit a context of 4,096 tokens.
MAX_LABELS = 200
MAX_LABEL_CHARACTERS = 60


def messages(question: str, situation: str, labels: Sequence[str]) -> list[dict[str, str]]:
    return [*_preamble(), _user(question, situation, _capped(labels, f"{situation} {question}"))]


def unmentioned(question: str, situation: str) -> tuple[str, ...]:
    """The optional parts of a reply that nothing calls for. A small model would invent them."""
    words = {"0" if word.isdigit() else word for word in split_words(question)}
    parts = (part for part, cues in _prompt()["cues"].items() if words.isdisjoint(cues.split()))
    return tuple(part for part in parts if not (situation and part == "standpoint"))


@cache
def _prompt() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("prompt.yaml").read_text(encoding="utf-8"))


@cache
def _preamble() -> tuple[dict[str, str], ...]:
    prompt = _prompt()
    turns = [{"role": "system", "content": prompt["instructions"]}]
    for example in prompt["examples"]:
        turns.append(_user(example["question"], example.get("situation", ""), example["labels"]))
        turns.append({"role": "assistant", "content": _compact(json.loads(example["reply"]))})
    return tuple(turns)


def _user(question: str, situation: str, labels: list[str]) -> dict[str, str]:
    # Labels come first: they seldom change, so a server can reuse its work up to the question.
    data = {"labels": labels, **({"situation": situation} if situation else {})}
    text = _compact(data | {"question": question}).replace("<|", "<\\u007c")  # Not a chat token.
    return {"role": "user", "content": text.encode(errors="replace").decode()}


def _capped(labels: Sequence[str], asked: str) -> list[str]:
    """In a fixed order. Of too many, those that were asked about are kept first."""
    distinct = list(dict.fromkeys(label[:MAX_LABEL_CHARACTERS] for label in labels))
    if len(distinct) > MAX_LABELS:
        words = set(singular_phrase(asked).split())
        distinct.sort(key=lambda label: -_share_among(singular_phrase(label).split(), words))
    return sorted(distinct[:MAX_LABELS])


def _share_among(label: list[str], words: set[str]) -> float:
    return sum(word in words for word in label) / max(len(label), 1)


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
