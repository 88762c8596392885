"""Questions about a room that is named: "where is the kitchen?", "am I in the hall?"."""

from dataclasses import replace

from scene_llm_ros.language.parse.place_words import room_mentions, storey_mentions
from scene_llm_ros.language.parse.question_type import question_type
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.query import VIEWER, Description, Place, Query
from scene_llm_ros.language.text.lexer import Token, at

FUNCTION_WORDS = {"filler", "stop", "comma", "copula", "article", "command", "link", "viewer"}
FUNCTION_WORDS |= {"all", "enter", "that", "or"}


def about_named_room(tokens: list[Token], scene: SceneWords) -> Query | None:
    """None if the question names anything but rooms and the asker."""
    storeys = storey_mentions(tokens)
    tokens = [t for n, t in enumerate(tokens) if not any(n in own.span for own in storeys)]
    mentions = [own for own in room_mentions(tokens, scene.room_phrases) if own.place.room]
    if not mentions:
        return None
    first = mentions[0]
    others = [t for n, t in enumerate(tokens) if not any(n in own.span for own in mentions)]
    kind = question_type([*tokens[: first.start], Token("noun", "", ""), *others[first.start :]])
    names_more = any(t.text and t.role not in FUNCTION_WORDS and t.value != "in" for t in kind.rest)
    if names_more or kind.wants_thing:
        return None
    place = Place(first.place.room, storeys[0].place.storey if storeys else "")
    if first.lead == "within" and at(tokens, first.start - 1).value != "from":
        if kind.intent != "exists" or not any(token.role == "viewer" for token in others):
            return None
        if len(mentions) > 1:  # "am I in the hall or the kitchen?"
            return Query("find", (VIEWER,), of_rooms="room")
        return Query("exists", (replace(VIEWER, place=place),), of_rooms="room")
    known = len(scene.rooms) > 1 or bool(scene.called(place.room))
    if kind.intent not in ("count", "exists") and not known:
        return None  # in a room of another kind, "I need the bathroom" is a need
    return Query(kind.intent, (Description(several=True, place=place),), of_rooms="room")
