"""The parser's state within a sentence: what the next phrase could attach to."""

from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import EXTREMES

MAX_TARGETS = 8
BUILDING = ("wall", "floor", "ground")


class Clause:
    def __init__(self, asks_what: bool, counts: bool) -> None:
        self.counts = counts
        self.text = Discourse()
        self.asks_what = asks_what
        self.hint = False
        self.before = "stop"
        self.begin()

    def begin(self) -> None:
        self.subject: Node | None = None
        self.last: Node | None = None
        """The landmark just read, which the next phrase may be said of."""
        self.link: Link | None = None
        self.pairing: Link | None = None
        """A relation that has the first of its two landmarks: "between the bed on my left"."""
        self.host: Node | None = None
        """What `link` is said of."""
        self.view = ""
        """The part of the standpoint that the next thing fills."""
        self.of_viewer = self.negated = self.command = self.predicate = False
        self.viewer_stands = False
        """The next relation places the asker: "if you are sitting on the sofa"."""

    def reverse_link(self, link: Link, host: Node, meant: Node) -> None:
        self.text.reverse_link(link, host, meant)
        self.last = None

    def retarget(self, node: Node) -> None:
        self.text.retarget(node)
        self.hint = False

    def carry_negation(self) -> None:
        """Green is denied in "not red or green", and in "except green"."""
        said = self.link or next(iter(self.subject.links[-1:]), None) if self.subject else None
        alternative = self.before == "or" and bool(said and said.negated)
        excepted = bool(said and said.name == "except" and said.open)
        self.negated = self.negated or alternative or excepted

    def close(self) -> None:
        """The last relation gets no landmark: "with a lamp on top", "what is the mug on?"."""
        link, host, targets = self.link, self.host, self.text.targets
        if link is None or host is None or link.landmarks or link not in host.links:
            return
        spatial = link.open or link.name == "top"
        if spatial and (holder := self.text.holder_of(host)):
            self.reverse_link(link, host, holder)
        elif link.name == "behind" and host.several and self.counts:
            return  # "how many chairs are behind?"
        elif link.open and self.asks_what and host in self.text.asides:
            self.reverse_link(link, host, targets[0])  # "which table is the laptop on?"
        elif link.open and link.name not in EXTREMES and self.asks_what and host in targets:
            host.links.remove(link)
            link.landmarks, link.reverse, link.open = [host], not link.reverse, False
            targets[targets.index(host)] = self.subject = Node("any", links=[link])

    def is_superseded(self, first: Node, node: Node) -> bool:
        """Whether the first thing named was only context, and `node` is the target."""
        settled = self.text.commanded or first.article == "this"
        if settled or first not in self.text.targets or first.is_called(node):
            return False
        if first.noun in BUILDING or node.article == "this" or self.command:
            return node.listed
        singled_out = node.article == "the" and not node.several and node.listed
        presented = self.predicate and self.subject is first and self.hint
        return singled_out and (first.number > 1 or presented)
