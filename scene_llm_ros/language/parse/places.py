"""Making one `location` token of each phrase that says in which room or storey to look.

The place comes first ("go to the bedroom with the piano and dust the lamp", "in the kitchen, the
mug") or after the thing ("the lamp in the bedroom upstairs").
"""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.parse.place_words import (
    Mention,
    is_listed,
    room_mentions,
    storey_mentions,
)
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.query import EXTREMES, Place, Query
from scene_llm_ros.language.text.lexer import QUESTION_ROLES, Token, at
from scene_llm_ros.language.text.phrases import cut

FIND = Token("command", "", "find")
ASKING = ("id", "anything", "opening", "intent", "wish", "one", "copula", *QUESTION_ROLES)
OPENS_ORDER = ("command", "opening", "intent", "wish", "anything", "look", "stance")
MAY_BE_VERB = ("word", "noun", "quality", "empty", "place", "filler", "not")
VERB_TOKENS = 4  # before its object: "make sure that the"
MAX_CONTENTS = 4


def with_place_tokens(tokens: list[Token], scene: SceneWords) -> list[Token]:
    tokens = _with_room_as_place(tokens, scene)
    storeys = storey_mentions(tokens)
    # A storey may stand within a room's phrase: "the bedroom upstairs with the piano".
    others = [t for n, t in enumerate(tokens) if not any(n in own.span for own in storeys)]
    mentions = room_mentions(others, scene.room_phrases)
    joined = _leading(others, mentions) or _trailing(others, mentions, scene)
    if len(scene.rooms) > 1:
        joined = _with_room_landmarks(joined, scene)
    if storeys and not any(token.place for token in joined):
        start = _order_start(others, 0)
        if start is not None and all(map(_is_on_the_way, others[:start])):  # "go upstairs and"
            return [_location(storeys[0].place, "leading"), *others[start:]]
    for storey in storeys:
        later = set(map(id, tokens[storey.end :]))
        index = next((n for n, token in enumerate(joined) if id(token) in later), len(joined))
        joined.insert(index, _location(storey.place))
    return joined


def _with_room_as_place(tokens: list[Token], scene: SceneWords) -> list[Token]:
    """Read "how many mugs does the kitchen have in it?" as "how many mugs in the kitchen?"."""
    if not any(token.text in ("does", "has") for token in tokens):
        return tokens
    for mention in room_mentions(tokens, scene.room_phrases):
        start, end = mention.start, mention.end
        has = at(tokens, end).text in ("have", "got", "hold", "contain")
        if has and start > 1 and tokens[start - 1].text in ("does", "has"):
            rest = tokens[end + 1 :]
            rest = rest[2:] if [token.text for token in rest[:2]] == ["in", "it"] else rest
            return [*tokens[: start - 1], Token("relation", "in", "in"), *tokens[start:end], *rest]
    return tokens


def _location(place: Place, position: str = "") -> Token:
    return Token("location", position, "", place)


def _with_room_landmarks(tokens: list[Token], scene: SceneWords) -> list[Token]:
    """In "the chair closest to the kitchen" the room is a noun like any other."""
    for mention in reversed(room_mentions(tokens, scene.room_phrases)):
        room, before = mention.place.room, at(tokens, mention.start - 1)
        if room and before.value in (*EXTREMES, "near") and at(tokens, mention.end).role != "noun":
            tokens = [*tokens[: mention.start], Token("noun", room, room), *tokens[mention.end :]]
    return tokens


def as_order(tokens: list[Token]) -> list[Token] | None:
    """Read "in the hall, wipe the mirror" as "find the mirror". None if it is no such order."""
    if not any(token.place and not token.place.hint for token in tokens):
        return None
    words = [token for token in tokens if token.role not in ("filler", "location")]
    if at(words, 0).role not in (*MAY_BE_VERB, "command", "stance", "look"):
        return None
    relates = at(words, 1).role in ("relation", "link")
    if words[0].role == "noun" and (words[0].plural or relates):  # "cabinet over the toilet"
        return None
    for index, token in enumerate(words[1 : VERB_TOKENS + 1], 1):
        if token.role in ("article", "all"):
            end = _order_start(words, index)
            return [*(t for t in tokens if t.place), FIND, *words[index : end and end - 1]]
        if token.role in ("noun", *ASKING):
            break
    return None


def _leading(tokens: list[Token], mentions: list[Mention]) -> list[Token] | None:
    first = next((m for m in mentions if m.lead and at(tokens, m.end).role != "noun"), None)
    if first is None or not all(map(_is_on_the_way, tokens[: first.start])):
        return None
    start: int | None = first.end
    if _describes(tokens, first.end):
        start = _order_start(tokens, first.end) or _after_comma(tokens, first.end)
    if start is None:
        return None
    place = replace(first.place, contents=_contents(tokens[first.end : start]))
    while is_listed(at(tokens, start).text, "then"):
        start += 1
    if place == Place() or start == len(tokens):
        return None
    again = [m for m in mentions if m.start > start and m.lead and m.place.room == place.room]
    gone = {index for mention in again for index in range(mention.start - 1, mention.end)}
    rest = [token for n, token in enumerate(tokens) if n >= start and n not in gone]
    return [_location(place, "leading"), *rest]


def _is_on_the_way(token: Token) -> bool:
    return token.role not in ASKING and (token.role != "noun" or is_listed(token.value, "ways"))


def _describes(tokens: list[Token], index: int) -> bool:
    """Whether what follows a room says more of the room."""
    token = at(tokens, index)
    if token.role == "opening":
        return token.value in ("which", "where") and tokens[-1].text != "?" and len(tokens) > 9
    if token.role in ("filler", "word"):
        return at(tokens, index + 1).role != "article" or token.text in ("off", "down", "past")
    return token.role in ("relation", "that", "link", "most", "without", "place")


def _order_start(tokens: list[Token], start: int) -> int | None:
    """Where the first order begins that "and" or a comma joins on."""
    for index in range(start + 1, len(tokens)):
        if not is_listed(tokens[index - 1].text, "then") or is_listed(tokens[index].text, "then"):
            continue
        token, after = tokens[index], at(tokens, index + 1)
        takes_object = after.role in ("article", "all", "pronoun", "viewer")
        particle = is_listed(after.text, "particles") and not token.plural
        verb = takes_object or (particle and (token.role != "noun" or after.role != "relation"))
        verb = verb or (token.role == "word" and after.role in ("word", "relation", "link", "that"))
        if token.role in OPENS_ORDER or (token.role in MAY_BE_VERB and verb):
            return index
    return None


def _after_comma(tokens: list[Token], start: int) -> int | None:
    joins = (n for n in range(start, len(tokens) - 1) if is_listed(tokens[n].text, "then"))
    return max(joins, default=None)


def _contents(tokens: list[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(t.value for t in tokens if t.role == "noun"))[:MAX_CONTENTS]


def _trailing(tokens: list[Token], mentions: list[Mention], scene: SceneWords) -> list[Token]:
    found, gone = list[tuple[int, Place]](), set[int]()
    for mention in mentions:
        place, start, end = mention.place, mention.start - 1, mention.end
        if start in gone and end - 1 in gone:
            continue
        if gone and at(tokens, start).role == "link" and mention.lead == "toward":
            gone.update(range(start, end))  # "from the hall to the kitchen"
            continue
        is_counted = at(tokens, end).plural and any(token.value == "count" for token in tokens)
        if at(tokens, end).role == "noun" and is_counted and scene.called(place.room):
            found.append((end - 1, place))  # "count the bedroom lamps"
            gone.update(n for n in range(mention.start, end) if tokens[n].role != "article")
            continue
        if at(tokens, end).role == "noun":  # "the bedroom lamp"
            found += [(mention.start, replace(place, hint=True))] * bool(place.room)
            continue
        if mention.lead != "within" or at(tokens, start - 1).value in ("left", "right"):
            continue
        alike = scene.called(place.room) if place.room else scene.rooms
        if len(alike) > 1 and tokens[start].value == "in" and _has_follows(tokens, end):
            end = _order_start(tokens, end) or len(tokens)
            place = replace(place, contents=_contents(tokens[mention.end : end]))
        if place == Place() or (
            place.here and (len(scene.rooms) < 2 or tokens[start].value == "of")
        ):
            continue
        negated = at(tokens, start - 1).role == "not"
        found.append((start - negated, replace(place, negated=negated)))
        gone.update(range(start - negated, end))
    # With no kitchen table by that label, it is a table in the kitchen.
    for index, token in enumerate(tokens):
        if token.role == "noun" and " " in token.value and not scene.has(token.value):
            rooms = cut(token.value.split()[:-1], scene.room_phrases)[1]
            found += [(index, Place(room, hint=True)) for room in rooms[:1]]
    joined = []
    for index, token in enumerate(tokens):
        joined += [_location(place) for start, place in found if start == index]
        joined += [token] * (index not in gone)
    return joined


def _has_follows(tokens: list[Token], index: int) -> bool:
    """As in "the room with" and "the room that has"."""
    index += at(tokens, index).text in ("that", "which")
    return at(tokens, index).value == "with"


def with_places(query: Query, places: Sequence[Place]) -> Query:
    """Each target gets its own place, or else all get the first."""
    if not places:
        return query
    targets = query.targets
    if len(targets) == 1 and query.intent == "exists" and sum(not p.hint for p in places) > 1:
        return Query("find", targets, of_rooms="room")  # "is it in the hall or in the kitchen?"
    if len(places) != len(targets):  # of the two ends of a distance, only one need be there
        hint = places[0].hint or query.intent == "distance"
        places = (replace(places[0], hint=hint),) * len(targets)
    targets = tuple(replace(t, place=place) for t, place in zip(targets, places, strict=True))
    of_all = query.of_all and replace(query.of_all, place=places[0])
    return replace(query, targets=targets, of_all=of_all)
