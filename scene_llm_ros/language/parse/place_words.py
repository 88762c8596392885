"""Finding the rooms and storeys that a question's tokens mention."""

from collections.abc import Iterator
from dataclasses import dataclass

from scene_llm_ros.language.query import Place
from scene_llm_ros.language.text.lexer import Token, at, spans
from scene_llm_ros.language.text.phrases import PhraseTable, phrase_table
from scene_llm_ros.vocabulary.words import singular

MOST_MODIFIERS = 5
MODIFIERS = ("word", "color", "quality", "most", "place", "ordinal", "room", "other", "all")


@dataclass(frozen=True)
class Mention:
    start: int
    """With its article and adjectives."""
    end: int
    place: Place
    lead: str
    """`within` or `toward` by the word before it, or else empty."""

    @property
    def span(self) -> range:
        return range(self.start, self.end)


def is_listed(word: str, key: str) -> bool:
    """Whether it is in that list of places.yaml."""
    return (word,) in phrase_table("places", key)


def storey_mentions(tokens: list[Token]) -> list[Mention]:
    """Each "on the second floor" and the like, in order."""
    mentions = []
    listed = spans(tokens, phrase_table("places", "storey"))
    for start, end, storey in sorted([*listed, *_numbered_storeys(tokens)]):
        after = at(tokens, end)
        if after.text == "of" and at(tokens, end + 1).role in ("article", "noun"):
            continue  # "the top level of the shelf"
        if after.role in ("article", "viewer") and tokens[end - 1].role == "relation":
            continue  # "the floor below the window"
        if after.role not in ("room", "noun", "word") or _is_verb(tokens, end):
            start -= at(tokens, start - 1).role == "article"
            start -= is_listed(at(tokens, start - 1).text, "within")
        mentions.append(Mention(start, end, Place(storey=storey), "within"))
    return mentions


def _is_verb(tokens: list[Token], index: int) -> bool:
    return at(tokens, index + 1).role == "article"


def _numbered_storeys(tokens: list[Token]) -> Iterator[tuple[int, int, str]]:
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if not is_listed(token.text, "storey_words"):
            continue
        if before.role == "ordinal":
            yield index - 1, index + 1, before.value
        elif _is_number(after) and (token.role != "noun" or before.role != "article"):
            yield index, index + 2, after.value or "1"


def _is_number(token: Token) -> bool:
    return token.role == "number" or token.text == "one"


def room_mentions(tokens: list[Token], names: PhraseTable) -> list[Mention]:
    """`names` gives the room for each phrase. One that is only "the room" has an empty place."""
    here = {tuple(map(singular, words)): "here" for words in phrase_table("places", "this_room")}
    mentions: list[Mention] = []
    free = 0
    for start, end, room in spans(
        tokens, phrase_table("places", "any_room") | names | here, plurals=True
    ):
        if start < free:
            continue
        if room and _is_number(at(tokens, end)) and not _is_counted(at(tokens, end + 1)):
            room, end = f"{room} {tokens[end].value or 1}", end + 1
        start = max(_phrase_start(tokens, start), free)
        place = Place(here=True) if room == "here" else Place(room)
        offered = at(tokens, start - 1).role == "or" and start - 1 == free > 0
        lead = mentions[-1].lead if offered else _lead(at(tokens, start - 1))
        mentions.append(Mention(start, end, place, lead))
        free = end
    return mentions


def _is_counted(token: Token) -> bool:
    return token.role in ("noun", "color", "quality", "anything")


def _phrase_start(tokens: list[Token], head: int) -> int:
    start = head
    while head - start < MOST_MODIFIERS and tokens[start].role != "article":
        before = at(tokens, start - 1)
        joins = before.role == "and" and at(tokens, start - 2).role == tokens[start].role == "color"
        if not (joins or before.role in (*MODIFIERS, "article")) or _lead(before):
            break
        start -= 1
    return start


def _lead(token: Token) -> str:
    """ "Next to the kitchen" and "closest to the hall" do not say which room a thing is in."""
    if token.role == "relation" and token.value not in ("in", "on") and token.text != "at":
        return ""
    word = next((w for w in reversed(token.text.split()) if w != "the"), "")
    return next((key for key in ("within", "toward") if is_listed(word, key)), "")
