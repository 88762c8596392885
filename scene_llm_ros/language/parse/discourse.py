"""The things that a text has named so far, and which of them is wanted."""

from dataclasses import dataclass, field

from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import Place


@dataclass
class Discourse:
    targets: list[Node] = field(default_factory=list)
    mentioned: list[Node] = field(default_factory=list)
    asides: list[Node] = field(default_factory=list)
    """Subjects other than the target."""
    pending: list[Link] = field(default_factory=list)
    """Said before their subject: "on the desk is a lamp"."""
    commanded: bool = False
    """The text has said outright which thing it wants."""
    at: Node | None = None
    facing: Node | None = None
    faces_it: bool = False
    """The asker stands in front of `at`, and so faces it unless they say otherwise."""
    turned: bool = False
    target_faces: bool = False
    """It says "the chair is facing the desk", which is not of the asker."""
    is_statement: bool = False
    """It says "the mug is on the desk", and not "the mug on the desk"."""
    places: list[Place] = field(default_factory=list)
    """The rooms and storeys to look in."""
    unused: list[str] = field(default_factory=list)
    incomplete: list[str] = field(default_factory=list)
    """What was read only in part: "on" in "is the tv on?", or a thing with no stated relation."""

    def retarget(self, node: Node) -> None:
        self.asides.append(self.targets[0])
        self.targets, self.commanded = [node], True

    def is_target(self, node: Node, host: Node | None) -> bool:
        """Whether a landmark is the target, named again: "a lamp stands next to the chair"."""
        plain = node.article == "the" and not node.other and not node.several
        return plain and host in self.asides and self.targets[0].is_called(node)

    def named_before(self, host: Node | None) -> Node | None:
        """What "the one" or "another" is one of."""
        nodes = [host, *self.targets, *reversed(self.mentioned)]
        return next((node for node in nodes if node is not None and node.noun), None)

    def known_as(self, node: Node, host: Node | None) -> Node:
        """The earlier mention that "the table" goes back to, or else the new one."""
        if node.article == "the" and not node.other and not node.links and not node.several:
            for earlier in self.mentioned:
                fresh = earlier not in self.targets and earlier is not host
                if fresh and earlier.noun == node.noun and node.noun and not earlier.several:
                    self.asides = [aside for aside in self.asides if aside is not earlier]
                    return earlier
        return node

    def holder_of(self, node: Node | None) -> Node | None:
        """The table, in "the table with a lamp"."""
        for other in self.mentioned:
            if any(link.name == "with" and node in link.landmarks for link in other.links):
                return other
        return None

    def reverse_link(self, link: Link, host: Node, meant: Node) -> None:
        """`host` bears `link` to `meant`, so say that of `meant`."""
        host.links.remove(link)
        link.name = "on" if link.name == "top" else link.name
        link.landmarks, link.reverse, link.open = [host], not link.reverse, False
        for earlier in [e for e in meant.links if e.name == "with" and host in e.landmarks]:
            link.negated = link.negated != earlier.negated
            meant.links.remove(earlier)
        meant.links.append(link)
        self.asides = [node for node in self.asides if node is not host]

    def attach_pending(self, node: Node) -> None:
        """Give a new subject what was said before it."""
        for link in self.pending:
            among = any(other.several and other.is_called(node) for other in link.landmarks)
            if among or (node.kind == "one" and link.is_place and link.landmarks):
                first = link.landmarks.pop(0)  # "in the row of three monitors, the middle monitor"
                first.several, first.number = False, 0
                node.absorb(first)
            if node in self.asides and not link.landmarks and link.is_direction:
                link.landmarks, link.reverse, link.open = [node], True, False
                self.targets[0].links.append(link)  # "to the left is a desk"
                self.asides.remove(node)
            else:
                node.links.append(link)
        self.pending = []
