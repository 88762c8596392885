"""A query in words, so that a reply can say how the question was read."""

from scene_llm_ros.language.query import (
    EMPTY,
    EXTREMES,
    IDENTITY,
    PLACES,
    QUALITIES,
    RELATIONS,
    SIDES,
    Constraint,
    Description,
    Place,
    Query,
)
from scene_llm_ros.language.text.lexicon import spelt_out
from scene_llm_ros.language.text.sentences import with_article
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.words import load_words, plural


def query_text(query: Query) -> str:
    parts = ["; ".join(described(target, target.several) for target in query.targets)]
    if query.options:
        parts.append(" or ".join(option.text for option in query.options))
    if test := query.count_test:
        parts.append(f"{test.name} {test.number or ''}".strip())
    standpoint = query.standpoint
    view = [
        f"{word} {definite(thing)}"
        for word, thing in (("from", standpoint.at), ("facing", standpoint.facing))
        if thing
    ]
    view += ["turned round"] * standpoint.turned
    asked = f"{query.past.form} {query.past.topic}" if query.past else query.intent
    asked += f" {query.of_rooms}" * bool(query.of_rooms)
    return " ".join([asked, *(f"[{part}]" for part in parts), *view])


def described(description: Description, several: bool = False) -> str:
    """Without an article: "red mug on the table"."""
    if description.viewer:
        return "you"
    before = [c for c in description.constraints if _is_adjective(c)]
    after = [c for c in description.constraints if not _is_adjective(c)]
    words = [*map(_adjective, before), _head(description, several)]
    clauses = ("that is " * (c.name == IDENTITY) + said(c) for c in after)
    words += [" and ".join(clauses)] * bool(after)
    return " ".join([*words, *([place_text(description.place)] if description.place else [])])


def place_text(place: Place) -> str:
    """What follows "it is"."""
    parts = ["not"] * place.negated
    if place.room or place.here or place.contents:
        parts.append("in this room" if place.here else f"in {with_article(place.room or 'room')}")
    if place.contents:
        parts.append(f"with the {' and the '.join(place.contents)}")
    if place.storey:
        parts.append(load_words("replies")["storey"].get(place.storey, f"on storey {place.storey}"))
    return " ".join(parts)


def definite(description: Description) -> str:
    text = described(description, description.several)
    if any(c.landmarks for c in description.constraints):
        text = f"({text})"
    return text if description.viewer or description.object_id is not None else f"the {text}"


def said(constraint: Constraint) -> str:
    """What follows "it is"."""
    name, words = constraint.name, load_words("replies")
    marks = " and ".join(map(definite, constraint.landmarks))
    if name == "clock":
        text = f"at {constraint.rank} o'clock" + f" of {marks}" * bool(marks)
    elif name == IDENTITY:
        noun = described(constraint.landmarks[0])
        text = f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    elif constraint == EMPTY:
        return "with nothing on it"
    elif marks == "you" and name in SIDES:
        text = words["asker"][name]
    elif name in EXTREMES and len(constraint.landmarks) == 2:
        one, other = map(definite, constraint.landmarks)
        more, link = ("closer", "to") if name == "closest" else ("farther", "from")
        text = f"{more} {link} {one} than {f'{link} ' * constraint.reverse}{other}"
    elif marks and constraint.reverse:
        text = f"with {marks} {relation_text(name)} it"
    elif marks:
        text = f"{_ordinal(constraint)}{relation_text(name)} {marks}"
    elif name in words["place"] and not constraint.rank:
        text = words["place"][name]
    else:
        text = _adjective(constraint)
    return f"not {text}" if constraint.negated else text


def relation_text(name: str) -> str:
    """The grammar's first phrase for it, unless replies.yaml has a better."""
    better = load_words("replies")["relation"].get(name)
    return better or next(spelt_out(load_words("grammar")["relation"][name][0]))


def _head(description: Description, several: bool) -> str:
    if description.object_id is not None:
        return id_token(description.object_id)
    if description.any_of:
        return " or ".join(described(option) for option in description.any_of)
    noun = description.noun or "object"
    head = plural(noun) if several else noun
    head = description.looks.replace(noun, head, 1) or head
    return f'{head} for "{description.need}"' if description.need else head


def _is_adjective(constraint: Constraint) -> bool:
    plain = not (constraint.landmarks or constraint.negated)
    placed = constraint.name in (*PLACES, *SIDES, *RELATIONS, "clock", "visible", "reachable")
    return plain and (not placed or (constraint.rank > 0 and constraint.name != "clock"))


def _adjective(constraint: Constraint) -> str:
    if constraint.rank and constraint.name in (*QUALITIES, *PLACES, *SIDES):
        most = load_words("replies")["most"].get(constraint.name, f"most {constraint.name}")
        return f"{_ordinal(constraint)}{most}"
    return constraint.name


def _ordinal(constraint: Constraint) -> str:
    suffix = {2: "nd", 3: "rd"}.get(constraint.rank, "th")
    return f"{constraint.rank}{suffix} " if constraint.rank > 1 else ""
