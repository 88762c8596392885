"""Finding the rooms and storeys that a question's tokens mention."""

from collections.abc import Iterator
from dataclasses import dataclass

from scene_llm_ros.language.query import Place
from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.text.phrases import LONGEST_PHRASE, Book, book
from scene_llm_ros.vocabulary.words import singular

NOTHING = Token("", "", "")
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


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


def is_listed(word: str, key: str) -> bool:
    """Whether it is in that list of places.yaml."""
    return (word,) in book("places", key)


def spans(
    tokens: list[Token], phrases: Book, plurals: bool = False
) -> Iterator[tuple[int, int, str]]:
    """The start, end and value of each run of whole tokens that is a phrase, longest first."""
    words = [[singular(w) if plurals else w for w in token.text.split()] for token in tokens]
    start = 0
    while start < len(tokens):
        ends = range(min(start + LONGEST_PHRASE, len(tokens)), start, -1)
        runs = ((end, tuple(w for some in words[start:end] for w in some)) for end in ends)
        end, run = next((found for found in runs if found[1] in phrases), (start + 1, ()))
        if run:
            yield start, end, phrases[run]
        start = end


def take_storey(tokens: list[Token]) -> tuple[list[Token], str]:
    """The tokens without "on the second floor" and its like, and the first storey so named."""
    found = sorted([*spans(tokens, book("places", "storey")), *_numbered_storeys(tokens)])
    # "The top level of the shelf" is no storey, and "the floor below the window" is none.
    found = [
        (start, end, value)
        for start, end, value in found
        if at(tokens, end + 1).role not in ("article", "noun") or at(tokens, end).text != "of"
        if at(tokens, end).role != "article" or tokens[end - 1].role != "relation"
    ]
    gone = set[int]()
    for start, end, _ in found:
        if at(tokens, end).role not in ("room", "noun", "word") or _is_verb(tokens, end):
            start -= at(tokens, start - 1).role == "article"
            start -= is_listed(at(tokens, start - 1).text, "within")
        gone.update(range(start, end))
    return [t for n, t in enumerate(tokens) if n not in gone], found[0][2] if found else ""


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


def room_mentions(tokens: list[Token], names: Book) -> list[Mention]:
    """`names` gives the room for each phrase. One that is only "the room" has an empty place."""
    here = {tuple(map(singular, words)): "here" for words in book("places", "this_room")}
    mentions: list[Mention] = []
    free = 0
    for start, end, room in spans(tokens, book("places", "any_room") | names | here, plurals=True):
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
