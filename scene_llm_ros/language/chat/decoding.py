"""From a model's reply to a typed query."""

import json
import re
from dataclasses import replace
from typing import Any

from jsonschema import Draft4Validator
from jsonschema.exceptions import best_match

from scene_llm_ros.language.chat.errors import ChatError
from scene_llm_ros.language.chat.schema import reply_schema
from scene_llm_ros.language.query import (
    VIEWER,
    Constraint,
    CountTest,
    Description,
    Query,
    Standpoint,
    landmark_count,
)
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import singular_phrase, split_words

MAX_PHRASE_CHARACTERS = 100
OBJECT_ID = re.compile(r"\bobj(?:ect)?[ _#]*0*([0-9]{1,10})\b", re.IGNORECASE)
VIEWER_NOUNS = ("me", "i", "myself")
ANY_NOUNS = ("", "object", "thing", "anything", "something")


def decode(text: str, asked: str) -> Query:
    """`asked` is everything that the user said, which any object ID must come from."""
    reply = _parse(text)
    if not reply["targets"]:
        raise ChatError("The chat model found no question about objects in it.")
    ids = set(map(int, OBJECT_ID.findall(asked)))
    things = (_thing(target, ids) for target in reply["targets"])
    if not (targets := tuple(thing for thing in things if not thing.viewer)):
        raise _schema_error("its only target is the asker")
    if reply["intent"] == "distance" and len(targets) > 2:
        raise _schema_error("a distance has more than two ends")
    query = Query(reply["intent"], targets)
    if (count := reply["count"]) and query.intent == "exists":
        query = replace(query, count_test=CountTest(count["test"], count["number"]))
    if view := reply["standpoint"]:
        ends = (view[key] and _thing(view[key], ids) for key in ("at", "facing"))
        at, facing = (None if end in (VIEWER, Description()) else end for end in ends)
        query = replace(query, standpoint=Standpoint(at, facing, view["turned"]))
    return query


def _parse(text: str) -> Any:
    # A server that ignores the schema may leave in the model's thinking, or a Markdown fence.
    text = text.rpartition("</think>")[2].strip()
    try:
        reply = json.loads(text.removeprefix("```json").strip("`"))
        # Later drafts take 2.0 for an integer.
        error = best_match(Draft4Validator(reply_schema()).iter_errors(reply))
    except (ValueError, RecursionError):
        raise ChatError("The chat model's reply is not JSON.") from None
    if error:  # Its own message would quote the reply.
        raise _schema_error(
            f"{error.json_path.replace('$', 'reply')} breaks the rule '{error.validator}'"
        )
    return reply


def _thing(thing: dict[str, Any] | str, ids: set[int]) -> Description:
    if isinstance(thing, str):
        return _noun(thing, ids)
    nouns = tuple(dict.fromkeys(_noun(noun, ids) for noun in thing["nouns"]))
    if nouns == (VIEWER,):
        return VIEWER
    if VIEWER in nouns:
        raise _schema_error("the asker is among a list of nouns")
    named = nouns[0] if len(nouns) == 1 else Description(any_of=nouns)
    constraints = [_constraint(item, ids) for item in thing["where"]]
    looks = " ".join(split_words(_short(thing["looks"])))
    # A plain colour is judged by the object's own colours, which an object list has too.
    if color := color_words().get(looks.removesuffix(f" {named.noun}")):
        constraints, looks = [Constraint(color), *constraints], ""
    return replace(
        named,
        looks=looks,
        several=thing.get("several", False),
        constraints=tuple(dict.fromkeys(constraints)),
    )


def _noun(text: str, ids: set[int]) -> Description:
    if found := OBJECT_ID.search(_short(text)):
        if int(found[1]) not in ids:
            raise _schema_error("it has an object ID that the question lacks")
        return Description(object_id=int(found[1]))
    noun = singular_phrase(text)
    return VIEWER if noun in VIEWER_NOUNS else Description("" if noun in ANY_NOUNS else noun)


def _constraint(item: dict[str, Any], ids: set[int]) -> Constraint:
    name, rank = item["is"], item["rank"]
    landmarks = tuple(_thing(landmark, ids) for landmark in item.get("of", ()))
    if len(landmarks) == 1 < landmark_count(name):
        landmarks = (replace(landmarks[0], several=True),)
    elif len(landmarks) > landmark_count(name):
        raise _schema_error(f"'{name}' has two landmarks")
    if name == "clock" and not rank:
        raise _schema_error("'clock' has no hour")
    if name in ("closest", "farthest"):
        rank = max(rank, 1)
    return Constraint(name, landmarks, rank, item["not"], item.get("reverse", False))


def _short(text: str) -> str:
    if len(text) > MAX_PHRASE_CHARACTERS:
        raise _schema_error(f"a phrase is over {MAX_PHRASE_CHARACTERS} characters long")
    return text


def _schema_error(problem: str) -> ChatError:
    return ChatError(f"The chat model's reply does not follow the schema: {problem}.")
