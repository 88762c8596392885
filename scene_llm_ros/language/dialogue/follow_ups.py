""" "What colour is it?", said of the last answer's object."""

import re

from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase

# Not the "it" of "it is too dark", "is it possible" and "when it rains".
IT = re.compile(
    r"(?<=\s)(?<!when )(?<!if )(?<!as )(?<!, )(?:it|(?:this|that) one)\b"
    r"(?!['\N{RIGHT SINGLE QUOTATION MARK}]|\s+(?:is|was|gets|too|possible|time)\b)",
    re.IGNORECASE,
)


def with_referent(question: str, last_id: int | None) -> str:
    """Unchanged if the question has named a thing of its own by then."""
    if last_id is None or (match := IT.search(question)) is None:
        return question
    before = question[: match.start()]
    words = singular_phrase(before).split()
    is_landmark = words[:1] in (["what"], ["which"], ["how"], ["is"], ["are"])
    named = "<obj" in before.casefold() or not load_vocabulary().nouns.isdisjoint(words)
    if re.search(r"[.?!;]", before) or (named and not is_landmark):
        return question
    if named and re.search(r"\b(with|has|have)\b", before):  # "which table has a mug on it?"
        return question
    return f"{before}{id_token(last_id)}{question[match.end() :]}"
