"""Reading a thing as the landmark of a relation."""

from scene_llm_ros.language.parse.clause import MAX_TARGETS, Clause
from scene_llm_ros.language.parse.subjects import take_subject
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import EXTREMES, landmark_count, of_several_landmarks


def take_landmark(clause: Clause, node: Node) -> None:
    link, host, subject, text = clause.link, clause.host, clause.subject, clause.text
    assert link is not None
    link.open = False
    link.negated, clause.negated = link.negated != clause.negated, False
    if node.kind == "pronoun" or text.is_target(node, host):
        meant = subject if host is not subject else next(iter(text.targets), None)
        meant = text.holder_of(host) or meant
        if host and meant and meant is not host and link.name != "with":
            clause.reverse_link(link, host, meant)
            return
        others = [other for other in text.mentioned if other is not host]
        if not others:
            return
        node = others[-1]
    selects = link.name not in (*EXTREMES, "clock") and (
        link.rank or (node.number > 1 and link.is_place)
    )
    if node.kind == "room" or (node.noun == "wall" and link.is_place):
        clause.last = None
    elif selects and host is None and not text.targets:  # "the lowest of the cabinets"
        clause.link, node.several, node.number = None, False, 0
        take_subject(clause, node)
    elif node.article == "this" and node.listed and host and clause.is_superseded(host, node):
        clause.retarget(node)  # "a window is next to this door"
        clause.reverse_link(link, host, node)
        clause.subject = node
    else:
        _attach(clause, link, host, node)


def _attach(clause: Clause, link: Link, host: Node | None, node: Node) -> None:
    if node.kind == "one" and (named := clause.text.named_before(host)):
        node.kind, node.noun, node.listed = "thing", named.noun, named.listed
    if host and node.kind == "thing" and link.name == "with" and not node.listed:
        host.details += [*node.words, node.noun]
        return
    node = clause.text.known_as(node, host)
    among = node.several and not node.other and (link.is_place or link.name == "in")
    among = among and link.name != "front" and (link.is_place or node.number > 1 or node.grouped)
    if (
        among
        and host
        and (host.is_called(node) or host.kind == "one" or (link.rank and not host.noun))
    ):
        node.several, node.number = False, 0  # "the middle of the three chairs"
        host.absorb(node)
        clause.last = None
        return
    link.landmarks.append(node)
    if len(link.landmarks) < landmark_count(link.name) and not node.several:
        clause.pairing = link
    clause.text.mentioned.append(node)
    clause.last = node


def joins_landmark(clause: Clause, node: Node) -> bool:
    """ "between the bed and the door", "near the sink or the stove", "a box of toys"."""
    link, host = clause.link, clause.host
    if clause.pairing and clause.before == "and" and node.kind == "thing":
        link, clause.link, clause.pairing = clause.pairing, clause.pairing, None
    if link is None or not link.landmarks or node.kind not in ("thing", "one"):
        return False
    if clause.before in ("than", "than_to") and link.name in EXTREMES:
        link.landmarks, link.reverse = [link.landmarks[0], node], clause.before == "than_to"
    elif clause.before == "or" and link.landmarks[-1].kind == "viewer":
        return False  # "the chair behind me or the sofa"
    elif clause.before == "or":
        first = link.landmarks[-1]
        link.landmarks[-1] = Node(any_of=[*(first.any_of or [first]), node][:MAX_TARGETS])
    elif clause.before == "of":
        clause.last = None
        return True
    elif link.name == "except" and clause.before in ("comma", "and"):
        clause.link = Link("except", 0, [node])
        (host.links if host else clause.text.pending).append(clause.link)
    elif clause.before != "and" or link.reverse:
        return False
    elif len(link.landmarks) < landmark_count(name := of_several_landmarks(link.name)):
        link.name = name
        link.landmarks.append(node)
    elif any(map(node.is_called, clause.text.targets)) or (
        node.several and host in clause.text.targets and host.several
    ):
        return False
    else:
        clause.link = Link(link.name, link.rank, [node], link.negated, hint=True)
        (host.links if host else clause.text.pending).append(clause.link)
    clause.last = node
    return True


def completes(clause: Clause, node: Node) -> bool:
    """ "the closest cup" "to the sink", "the second chair" "from the door"."""
    subject = clause.subject
    if subject is None or clause.before not in ("to", "from"):
        return False
    link = next((e for e in subject.links if e.name in EXTREMES and not e.landmarks), None)
    if link is None and subject.ordinal:
        link, subject.ordinal = Link("closest", subject.ordinal), 0
        subject.links.append(link)
    if link is None:
        link = Link("near", hint=True)
        clause.text.incomplete += [f"to the {node.noun}"] * (clause.before == "to" and node.listed)
        subject.links.append(link)
    link.landmarks, clause.link, clause.host, clause.last = [node], link, subject, node
    return True
