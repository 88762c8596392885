"""Reading a thing as a subject: a target, another name for one, or an aside."""

from scene_llm_ros.language.parse.clause import BUILDING, MAX_TARGETS, Clause
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import EXTREMES


def take_subject(clause: Clause, node: Node) -> None:
    """A thing that no relation waits for: a subject, or the subject under another name."""
    subject, target = clause.subject, next(iter(clause.text.targets), None)
    clause.carry_negation()
    if target and _is_ruled_out(clause, node, target):
        clause.link, clause.last, clause.negated = None, node, False
        return
    for link in node.links:
        link.negated, link.hint = link.negated != clause.negated, clause.hint
    clause.link = clause.last = None
    clause.of_viewer = False
    if (
        subject is not None
        and clause.before == "or"
        and node.kind in ("thing", "one")
        and not clause.negated
    ):
        if node.kind == "one" and subject.noun:  # "the mug on my left or the one behind me"
            node.kind, node.noun, node.listed = "thing", subject.noun, subject.listed
        first = Node()
        first.absorb(subject)
        subject.any_of = [*(subject.any_of or [first]), node][:MAX_TARGETS]
        subject.noun, subject.words, subject.object_id = "", [], None
        subject.links = [link for link in subject.links if link.name in EXTREMES or link.rank]
        first.links = [link for link in first.links if link not in subject.links]
        clause.last = node
        return
    if target is None:
        clause.text.targets.append(node)
        clause.text.commanded = clause.command
    elif subject is not None and clause.before == "of" and subject.noun:
        if node.listed and (not subject.listed or subject.noun in BUILDING):
            subject.noun, subject.words = "", []  # "a tower of boxes"
            subject.absorb(node)
        if node.kind == "thing" and not subject.is_called(node):  # "a box of toys"
            subject.links += [] if node.article else [e for e in node.links if not e.landmarks]
            subject.links.append(Link("near", 0, [node], hint=True))
        return
    elif _follows_id(clause, node, target):
        clause.text.targets.append(node)
    elif node.kind in ("pronoun", "one", "any") or not target.noun or _same(clause, node, target):
        clause.text.commanded = clause.text.commanded or (not target.noun and node.listed)
        if clause.negated and node.kind == "thing" and not node.links:
            node.several = target.several
        target.absorb(node)
        node = target
    elif (
        clause.predicate
        and subject is not None
        and (not subject.listed or subject.noun == "furniture")
    ):
        subject.words, subject.noun = [], ""  # "the furniture you want is a chair"
        subject.absorb(node)
        node = subject
    elif clause.before == "copula" and subject is target and node.article == "a" and not node.other:
        target.links += node.links  # "the oven is a black box"
        node = target
    elif _listed_too(clause, subject) and len(clause.text.targets) < MAX_TARGETS:
        clause.text.targets.append(node)
    elif clause.is_superseded(target, node):
        clause.retarget(node)  # "There are two desks. Find the lamp on the left one."
    else:
        node = clause.text.known_as(node, clause.host)
        if node not in clause.text.mentioned:
            clause.text.asides.append(node)
    clause.text.attach_pending(node)
    clause.subject = node
    clause.text.mentioned.append(node)


def _is_ruled_out(clause: Clause, node: Node, target: Node) -> bool:
    """As in "the door by the bed, not the bathroom door", which says nothing of the target."""
    names_another = node.listed and not node.links and node.noun != target.noun
    return clause.negated and names_another and bool(target.noun) and clause.before != "copula"


def _follows_id(clause: Clause, node: Node, target: Node) -> bool:
    """ "<OBJ001> and the lamp" and "<OBJ001>, <OBJ002>" are two. "<OBJ001>, the lamp" is one."""
    another = node.object_id is not None or (clause.before == "and" and node.kind == "thing")
    room = len(clause.text.targets) < MAX_TARGETS
    return target.object_id is not None and another and room and _listed_too(clause, clause.subject)


def _same(clause: Clause, node: Node, target: Node) -> bool:
    if target.several or not node.several:
        return (
            target.is_called(node) and not node.other and (node.article != "a" or clause.predicate)
        )
    return False


def _listed_too(clause: Clause, subject: Node | None) -> bool:
    """ "the mugs and the laptop"."""
    bare = subject is not None and not any(link.landmarks for link in subject.links)
    return (
        subject in clause.text.targets
        and not clause.hint
        and (clause.before == "and" or (clause.before == "comma" and bare and not clause.of_viewer))
    )
