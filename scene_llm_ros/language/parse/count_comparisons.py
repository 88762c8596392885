"""Questions that set one count against another: "are there more mugs than chairs?"."""

from typing import Any

from scene_llm_ros.language.parse.attachment import attach
from scene_llm_ros.language.parse.chatter import without_chatter
from scene_llm_ros.language.parse.chunks import chunks
from scene_llm_ros.language.parse.places import with_places
from scene_llm_ros.language.parse.question_type import question_type
from scene_llm_ros.language.query import CountTest, Query
from scene_llm_ros.language.text.lexer import Token

OPENINGS = {"more": "more", "fewer": "fewer", "less": "fewer", "as many": "exactly"}


def count_comparison(tokens: list[Token]) -> Query | None:
    """In "more chairs in the hall than in the kitchen" the second side counts chairs too."""
    tokens = without_chatter(tokens)
    start = next((n for n, token in enumerate(tokens) if token.text in OPENINGS), len(tokens))
    split = next(
        (n for n in range(start, len(tokens)) if tokens[n].text in ("than", "as", "or")), 0
    )
    parts = tokens[start + 1 : split], tokens[split + 1 :]
    if not split or not any(token.role == "noun" and token.plural for token in parts[0][:3]):
        return None
    first, second = (attach(chunks(question_type(part).rest), asks_what=False) for part in parts)
    names_another = any(token.role == "noun" for token in parts[1])
    counted = first.targets[:1] + (second if names_another else first).targets[:1]
    if len(counted) < 2 or not (names_another or second.places):
        return None
    name: Any = OPENINGS[tokens[start].text]
    test = CountTest(name, against="choice" if tokens[split].text == "or" else "second")
    query = Query("count", tuple(node.to_description([]) for node in counted), count_test=test)
    of_both = [token.place for token in tokens[:start] if token.place]
    return with_places(query, [*first.places[:1], *second.places[:1]] or of_both[:1])
