"""What can be settled only when the whole text has been read."""

from dataclasses import replace

from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.tree import ASKED, Link, Node
from scene_llm_ros.language.query import (
    EXTREMES,
    LISTING,
    RELATIONS,
    SAMENESS,
    SIDES,
    WITHOUT_LANDMARK,
    Place,
)

NEEDS_LANDMARK = {*RELATIONS, "relative"} - {*EXTREMES, *SAMENESS}


def resolve_links(text: Discourse, asks_what: bool) -> None:
    text.places = _merged(text.places)
    if text.faces_it:
        text.facing = text.facing or text.at
    if not text.targets and (text.pending or asks_what):
        ranked = any(link.rank and link.name != "clock" for link in text.pending)
        text.targets.append(Node("any", several=asks_what and not ranked))
    if not text.targets:
        text.targets += [node for node in text.mentioned if node.kind == "thing"][:1]
    for target in text.targets[:1]:
        target.links += text.pending
        target = _turned_round(target, text)
        _choice_between(target)
        _name(target, text.mentioned, asks_what)
        target.links += [Link("near", 0, [node], hint=True) for node in text.asides]
        text.incomplete += [node.noun for node in text.asides if node.noun]
        _facing_as_view(target, text)
        _count_from_viewer(target, text)
    if len(text.targets) == 2:
        _shared(*text.targets)
    for node in {*text.targets, *text.mentioned}:
        _count_along(node)
        _level_of_shelf(node)
        kept = [link for link in node.links if _completed(link, node)]
        dangling = (link for link in node.links if link.open and link not in kept)
        text.incomplete += [link.name for link in dangling if link.name != "near"]
        node.links = kept


def _merged(places: list[Place]) -> list[Place]:
    """The first storey is that of the first room, and mere hints come last."""
    rooms = sorted((place for place in places if not place.storey), key=lambda place: place.hint)
    storeys = [place.storey for place in places if place.storey]
    if not storeys:
        return rooms
    return [replace(rooms[0] if rooms else Place(), storey=storeys[0]), *rooms[1:]]


def _turned_round(target: Node, text: Discourse) -> Node:
    """ "On which table is the mug?" asks for the table with the mug on it."""
    for link in target.links:
        if len(link.landmarks) == 1 and (asked := link.landmarks[0]).article == ASKED:
            target.links.remove(link)
            asked.links.append(replace(link, landmarks=[target], reverse=not link.reverse))
            text.targets[0] = asked
            return asked
    return target


def _choice_between(target: Node) -> None:
    """As in "which is bigger, between the sofa and the bed?"."""
    among = next((link for link in target.links if link.name in LISTING), None)
    if among and not target.noun and any(link.rank for link in target.links):
        target.links.remove(among)
        target.any_of, target.several = among.landmarks, False


def _count_along(node: Node) -> None:
    """In "from the left, the fourth monitor" the order comes before the number."""
    orders = (e for e in node.links if e.name in (*SIDES, "top", "bottom") and not e.landmarks)
    if node.ordinal and (link := next(orders, None)):
        link.rank, node.ordinal = node.ordinal, 0


def _count_from_viewer(target: Node, text: Discourse) -> None:
    """With no order given, "the third chair" counts from where one stands, or from the left."""
    if target.ordinal and not any(link.is_place for link in target.links):
        if text.at and not text.facing:
            target.links.append(Link("closest", target.ordinal, [Node("viewer")], hint=True))
        elif text.facing:
            target.links.append(Link("left", target.ordinal, hint=True))


def _level_of_shelf(node: Node) -> None:
    """A bookcase is one object, so what is "on the top shelf" is itself at the top."""
    holders = [link for link in node.links if link.name in ("on", "in") and not link.reverse]
    node.links += [
        Link(level.name if level.rank < 2 else "middle", hint=True)
        for holder in holders
        for shelf in holder.landmarks
        for level in shelf.links
        if shelf.noun == "shelf" and level.name in ("top", "bottom")
        if not (level.landmarks or holder.negated)
    ]


def _shared(first: Node, second: Node) -> None:
    """As in "are the sofa and the rug the same colour?"."""
    for link in [e for e in second.links if e.name in SAMENESS and not e.landmarks]:
        second.links.remove(link)
        link.landmarks = [second]
        first.links.append(link)


def _name(target: Node, mentioned: list[Node], asks_what: bool) -> None:
    """In "facing the beds, the one on the left" the target is a bed."""
    is_bare = target.kind == "any" and not asks_what and all(e.is_place for e in target.links)
    if (target.kind in ("one", "pronoun") or is_bare) and not target.any_of:
        marks = [mark for link in target.links for mark in link.landmarks]
        free = [node for node in mentioned if node.noun and node not in (target, *marks)]
        free = [node for node in free if node.several or not is_bare]
        for node in sorted(free, key=lambda node: not node.several)[:1]:
            target.kind, target.noun, target.listed = "thing", node.noun, node.listed
            target.links += node.links


def _facing_as_view(target: Node, text: Discourse) -> None:
    """In "the bed on the left facing the window" it is the asker who faces the window."""
    lateral = any(link.name in ("left", "right") and not link.landmarks for link in target.links)
    for link in [link for link in target.links if link.name == "facing" and link.landmarks]:
        is_of_asker = lateral and text.facing is None and not text.target_faces
        if is_of_asker and link.landmarks[0].kind != "viewer":
            text.facing = link.landmarks[0]
            target.links.remove(link)


def _completed(link: Link, node: Node) -> bool:
    """Give a meaning to a relation that got no landmark. False if it has none."""
    if link.landmarks:
        return True
    if link.name in EXTREMES:
        link.landmarks, link.hint = [Node("viewer")], link.hint or len(node.links) > 1
    link.name = WITHOUT_LANDMARK.get(link.name, link.name)
    return link.name not in NEEDS_LANDMARK
