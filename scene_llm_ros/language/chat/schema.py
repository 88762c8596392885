"""The JSON schema of a reply.

It keeps to what OpenAI's strict mode allows, which the other servers accept too: every property is
required, no other is allowed, strings have no length, and objects nest five deep.
"""

from functools import cache
from typing import Any, get_args

from scene_llm_ros.language.query import PLACES, QUALITIES, RELATIONS, SENSES, SIDES, Intent
from scene_llm_ros.vocabulary.colors import color_words

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
FLAG: Schema = {"type": "boolean"}
NULL: Schema = {"type": "null"}
RANK: Schema = {"type": "integer", "minimum": 0, "maximum": 12}  # The hours of `clock` are ranks.


@cache
def reply_schema(left_out: tuple[str, ...] = ()) -> Schema:
    """The parts named in `left_out` can only be null."""
    landmark = _thing(TEXT)
    number = {"type": "integer", "minimum": 0, "maximum": 9999}
    count = _object({"test": _choice("exactly", "more", "fewer"), "number": number})
    standpoint = _object({"at": _maybe(landmark), "facing": _maybe(landmark), "turned": FLAG})
    return _object(
        {
            "intent": _choice(*get_args(Intent)),
            "targets": _array(_thing(landmark, {"several": FLAG}), 0, 4),
            "count": _maybe(count),
            "standpoint": _maybe(standpoint),
        }
        | dict.fromkeys(left_out, NULL)
    )


def _thing(landmark: Schema, more: Schema | None = None) -> Schema:
    # Two forms of constraint, so that a model cannot give a colour a landmark or leave "on" bare.
    colors = dict.fromkeys(color_words().values())
    trait = {"is": _choice(*colors, *QUALITIES, *PLACES, *SIDES, *SENSES)}
    relation = {
        "is": _choice(*RELATIONS, *SIDES, *(place for place in PLACES if place != "alone")),
        "of": _array(landmark, 1, 2),
        "reverse": FLAG,
    }
    forms = [_object(form | {"rank": RANK, "not": FLAG}) for form in (trait, relation)]
    where = _array({"anyOf": forms}, 0, 4)
    return _object({"nouns": _array(TEXT, 0, 3), "looks": TEXT, **(more or {}), "where": where})


def _object(properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _array(items: Schema, least: int, most: int) -> Schema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _choice(*names: str) -> Schema:
    return {"type": "string", "enum": list(names)}


def _maybe(schema: Schema) -> Schema:
    return {"anyOf": [schema, NULL]}
