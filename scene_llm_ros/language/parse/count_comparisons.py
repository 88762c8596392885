"""Questions that set one count against another: "are there more mugs than chairs?"."""

from typing import Any

from scene_llm_ros.language.query import CountTest
from scene_llm_ros.language.text.lexer import Token

OPENINGS = {"more": "more", "fewer": "fewer", "less": "fewer", "as many": "exactly"}


def split_comparison(tokens: list[Token]) -> tuple[CountTest, list[Token], list[Token]] | None:
    """The test, and the words for each of the two things that are counted."""
    start = next((n for n, token in enumerate(tokens) if token.text in OPENINGS), len(tokens))
    split = next(
        (n for n in range(start, len(tokens)) if tokens[n].text in ("than", "as", "or")), 0
    )
    first, second = tokens[start + 1 : split], tokens[split + 1 :]
    counted = any(token.role == "noun" and token.plural for token in first[:3])
    if not split or not counted:
        return None
    name: Any = OPENINGS[tokens[start].text]
    return (
        CountTest(name, against="choice" if tokens[split].text == "or" else "second"),
        first,
        second,
    )
