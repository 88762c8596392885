"""Joining phrases into descriptions: what is the target, and what each phrase is said of.

text   = clause {(stop | comma | and) clause}
clause = view | [command] {said} subject {[copula | that | and] [not] said}
view   = [if] [viewer] (look thing | stance relation thing | enter | backing thing | turned)
said   = quality | place [thing] | relation thing [and thing]
"""

from scene_llm_ros.language.chunks import Chunk
from scene_llm_ros.language.discourse import Discourse
from scene_llm_ros.language.lexer import Token
from scene_llm_ros.language.loose_ends import tie_up
from scene_llm_ros.language.query import EXTREMES, PLACES, SIDES
from scene_llm_ros.language.tree import Link, Node

MAX_TARGETS = 8
BUILDING = ("wall", "floor", "ground")
TOGETHER = ("on", "in", "under", "above", "near", "against", "with")


class Reading:
    """Fed one chunk at a time. It keeps what holds only within a clause."""

    def __init__(self, asks_what: bool, offers: bool) -> None:
        """`offers` says that the text has an "or"."""
        self._text = Discourse()
        self._asks_what, self._asks_which = asks_what, offers
        self._hint = False
        self._before = "stop"
        self._new_clause()

    def _new_clause(self) -> None:
        self._subject: Node | None = None
        self._last: Node | None = None
        """The landmark just read, which the next phrase may be said of."""
        self._link: Link | None = None
        self._host: Node | None = None
        """What `_link` is said of."""
        self._view = ""
        """The part of the standpoint that the next thing fills."""
        self._of_viewer = self._negated = self._command = self._predicate = False

    def read(self, chunk: Chunk) -> None:
        if isinstance(chunk, Node):
            self._thing(chunk)
            self._before = "thing"
        elif isinstance(chunk, Link):
            self._said(chunk)
            self._before = "said"
        else:
            self._small_word(chunk)
            if chunk.role not in ("word", "not", "stance"):
                self._before = chunk.value if chunk.role == "link" else chunk.role

    def finish(self) -> Discourse:
        self._end_sentence()
        tie_up(self._text, self._asks_what)
        return self._text

    def _turn_round(self, link: Link, host: Node, meant: Node) -> None:
        self._text.turn_round(link, host, meant)
        self._last = None

    def _retarget(self, node: Node) -> None:
        self._text.retarget(node)
        self._hint = False

    def _small_word(self, token: Token) -> None:
        role = token.role
        if role == "stop":
            self._end_sentence()
        elif role == "word":
            if self._link and self._link.open and self._link.name == "with" and self._host:
                self._host.details.append(token.text)
            else:
                self._text.unused.append(token.text)
        elif role == "not":
            self._negated = True
        elif role in ("look", "stance", "enter", "backing", "turned", "if"):
            self._viewing(role)
        elif role == "command":
            self._close()
            self._subject = self._last = None
            self._command, self._of_viewer, self._view = True, False, ""
        elif role in ("comma", "and", "copula"):
            self._close()
            if role != "copula" or self._before != "that":
                self._last = None
            self._predicate = role == "copula"
            self._of_viewer = self._of_viewer and role != "comma"
        elif role == "link" and self._subject is None and token.value == "from":
            self._view = "" if self._text.targets else "from"

    def _viewing(self, role: str) -> None:
        if role == "if":
            self._close()
            self._of_viewer, self._last = True, None
            return
        own = self._of_viewer or (
            self._subject is None and (role == "look" or not self._text.targets)
        )
        if role == "turned":
            self._text.turned = True
        elif role == "enter":
            self._text.at, self._of_viewer = Node(noun="door", listed=True), True
        elif role == "backing":
            self._view, self._of_viewer = "at", True
        elif role == "look" and own:
            self._view, self._of_viewer = "facing", True
        elif role == "look":
            self._said(Link("facing", open=True))
        else:
            self._of_viewer = own

    def _said(self, link: Link) -> None:
        self._close()
        self._carry_negation()
        link.negated, link.hint = link.negated != self._negated, self._hint
        own = self._of_viewer and self._last is None and self._subject is None and link.open
        if own and link.name in EXTREMES and self._asks_which:  # "am I closer to A or B?"
            link.landmarks, link.open = [Node("viewer")], False
            self._text.floating.append(link)
            return
        if own:
            self._view = self._view or ("" if link.name == "with" else "at")
            return
        if self._view:  # "facing the foot of the bed"
            return
        host = self._host_for(link)
        self._link, self._host = link, host
        self._negated = self._negated and not link.open and self._before == "thing"
        if host is None:
            self._text.floating.append(link)
            return
        if host.ordinal and link.name in (*SIDES, *EXTREMES, "top", "bottom"):
            link.name = "closest" if link.name == "farthest" and link.open else link.name
            link.rank, host.ordinal = host.ordinal, 0
        host.links.append(link)
        if link.landmarks and not link.reverse:  # "on its left"
            link.open = True
            self._landmark(link.landmarks.pop())

    def _carry_negation(self) -> None:
        """Green is denied in "not red or green", and in "except green"."""
        said = self._link or next(iter(self._subject.links[-1:]), None) if self._subject else None
        alternative = self._before == "or" and bool(said and said.negated)
        excepted = bool(said and said.name == "except" and said.open)
        self._negated = self._negated or alternative or excepted

    def _host_for(self, link: Link) -> Node | None:
        """A phrase is said of the thing just before it, unless it is likelier of the subject.

        In "the mug on the table closest to the door" the mug is closest, but in "the chair closest
        to the mug on the shelf" the mug is on the shelf.
        """
        last, subject, previous = self._last, self._subject, self._link
        if last is None or last.kind not in ("thing", "any", "one"):
            return subject
        if link.name == "except":
            return subject
        if subject and last.noun in BUILDING and link.name != "with":
            return self._host or subject
        chooses = link.name in (*EXTREMES, *PLACES) or (link.name in SIDES and not link.open)
        held = previous is not None and previous.name in TOGETHER and not previous.negated
        mine = any(landmark.kind == "viewer" for landmark in link.landmarks)
        if subject and chooses and held and self._before != "copula" and not mine:
            has = previous is not None and previous.name == "with" and link.name == "top"
            return last if has else self._host or subject
        return last

    def _close(self) -> None:
        """The last relation gets no landmark: "with a lamp on top", "what is the mug on?"."""
        link, host, targets = self._link, self._host, self._text.targets
        if link is None or host is None or link.landmarks or link not in host.links:
            return
        spatial = link.open or link.name == "top"
        if spatial and (holder := self._text.holder_of(host)):
            self._turn_round(link, host, holder)
        elif link.open and link.name not in EXTREMES and self._asks_what and host in targets:
            host.links.remove(link)
            link.landmarks, link.reverse, link.open = [host], not link.reverse, False
            targets[targets.index(host)] = self._subject = Node("any", links=[link])

    def _thing(self, node: Node) -> None:
        link = self._link
        if self._view and node.kind != "viewer":
            self._standpoint(node)
        elif link and link.open:
            self._landmark(node)
        elif node.kind == "viewer":
            self._of_viewer = True
        elif self._joins_landmark(node) or self._completes(node):
            self._text.mentioned.append(node)
        elif node.kind == "room":
            self._last = None
        else:
            self._start(node)

    def _standpoint(self, node: Node) -> None:
        view, self._view = self._view, ""
        if node.kind not in ("thing", "one"):
            return
        if view == "from" and node.several:  # "from the two chairs, the left one"
            self._start(node)
            return
        if view == "facing":
            self._text.facing = self._text.facing or node
        else:
            self._text.at = self._text.at or node
        self._text.mentioned.append(node)
        self._link, self._last = None, node

    def _landmark(self, node: Node) -> None:
        link, host, subject, text = self._link, self._host, self._subject, self._text
        assert link is not None
        link.open = False
        link.negated, self._negated = link.negated != self._negated, False
        if node.kind == "pronoun" or text.is_target(node, host):
            meant = subject if host is not subject else next(iter(text.targets), None)
            meant = text.holder_of(host) or meant
            if host and meant and meant is not host and link.name != "with":
                self._turn_round(link, host, meant)
                return
            others = [other for other in text.mentioned if other is not host]
            if not others:
                return
            node = others[-1]
        selects = link.name not in EXTREMES and (link.rank or (node.number > 1 and link.is_place))
        if node.kind == "room" or (node.noun == "wall" and link.is_place):
            self._last = None
        elif selects and host is None and not text.targets:  # "the lowest of the cabinets"
            self._link, node.several, node.number = None, False, 0
            self._start(node)
        elif node.article == "this" and node.listed and host and self._gives_way(host, node):
            self._retarget(node)  # "a window is next to this door"
            self._turn_round(link, host, node)
            self._subject = node
        else:
            self._attach(link, host, node)

    def _attach(self, link: Link, host: Node | None, node: Node) -> None:
        if node.kind == "one" and (named := self._text.named_before(host)):
            node.kind, node.noun, node.listed = "thing", named.noun, named.listed
        if host and node.kind == "thing" and link.name == "with" and not node.listed:
            host.details += [*node.words, node.noun]
            return
        node = self._text.known_as(node, host)
        among = node.several and not node.other and link.is_place and link.name != "front"
        if among and host and (host.is_called(node) or host.kind == "one"):
            node.several, node.number = False, 0  # "the middle of the three chairs"
            host.absorb(node)
            self._last = None
            return
        link.landmarks.append(node)
        self._text.mentioned.append(node)
        self._last = node

    def _gives_way(self, first: Node, node: Node) -> bool:
        """Whether the first thing named only set the scene for `node`."""
        settled = self._text.commanded or first.article == "this"
        if settled or first not in self._text.targets or first.is_called(node):
            return False
        if first.noun in BUILDING or node.article == "this" or self._command:
            return node.listed
        singled_out = node.article == "the" and not node.several and node.listed
        presented = self._predicate and self._subject is first and self._hint
        return singled_out and (first.number > 1 or presented)

    def _joins_landmark(self, node: Node) -> bool:
        """ "between the bed and the door", "near the sink or the stove", "a box of toys"."""
        link, host = self._link, self._host
        if link is None or not link.landmarks or node.kind not in ("thing", "one"):
            return False
        if self._before in ("than", "than_to") and link.name in EXTREMES:
            link.landmarks, link.reverse = [link.landmarks[0], node], self._before == "than_to"
        elif self._before == "or":
            first = link.landmarks[-1]
            link.landmarks[-1] = Node(any_of=[*(first.any_of or [first]), node][:MAX_TARGETS])
        elif self._before == "of":
            self._last = None
            return True
        elif link.name == "except" and self._before in ("comma", "and"):
            self._link = Link("except", 0, [node])
            (host.links if host else self._text.floating).append(self._link)
        elif self._before != "and" or link.reverse:
            return False
        elif link.name in ("between", "middle") and len(link.landmarks) == 1:
            link.name = "between"
            link.landmarks.append(node)
        elif any(map(node.is_called, self._text.targets)) or (
            node.several and host in self._text.targets and host.several
        ):
            return False
        else:
            self._link = Link(link.name, link.rank, [node], link.negated, hint=True)
            (host.links if host else self._text.floating).append(self._link)
        self._last = node
        return True

    def _completes(self, node: Node) -> bool:
        """ "the closest cup" "to the sink", "the second chair" "from the door"."""
        subject = self._subject
        if subject is None or self._before not in ("to", "from"):
            return False
        link = next((e for e in subject.links if e.name in EXTREMES and not e.landmarks), None)
        if link is None and subject.ordinal:
            link, subject.ordinal = Link("closest", subject.ordinal), 0
            subject.links.append(link)
        if link is None:
            link = Link("near", hint=True)
            subject.links.append(link)
        link.landmarks, self._link, self._host, self._last = [node], link, subject, node
        return True

    def _start(self, node: Node) -> None:
        """A thing that no relation waits for: a subject, or the subject under another name."""
        subject, target = self._subject, next(iter(self._text.targets), None)
        self._carry_negation()
        for link in node.links:
            link.negated, link.hint = link.negated != self._negated, self._hint
        self._link = self._last = None
        self._of_viewer = False
        if (
            subject is not None
            and self._before == "or"
            and node.kind in ("thing", "one")
            and not self._negated
        ):
            first = Node()
            first.absorb(subject)
            subject.any_of = [*(subject.any_of or [first]), node][:MAX_TARGETS]
            subject.noun, subject.words, subject.object_id = "", [], None
            subject.links = [link for link in subject.links if link.name in EXTREMES or link.rank]
            first.links = [link for link in first.links if link not in subject.links]
            self._last = node
            return
        if target is None:
            self._text.targets.append(node)
            self._text.commanded = self._command
        elif subject is not None and self._before == "of" and subject.noun:
            if node.listed and (not subject.listed or subject.noun in BUILDING):
                subject.noun, subject.words = "", []  # "a tower of boxes"
                subject.absorb(node)
            if node.kind == "thing" and not subject.is_called(node):  # "a box of toys"
                subject.links += [] if node.article else [e for e in node.links if not e.landmarks]
                subject.links.append(Link("near", 0, [node], hint=True))
            return
        elif node.kind in ("pronoun", "one", "any") or not target.noun or self._same(node, target):
            self._text.commanded = self._text.commanded or (not target.noun and node.listed)
            if self._negated and node.kind == "thing" and not node.links:
                node.several = target.several
            target.absorb(node)
            node = target
        elif (
            self._predicate
            and subject is not None
            and (not subject.listed or subject.noun == "furniture")
        ):
            subject.words, subject.noun = [], ""  # "the furniture you want is a chair"
            subject.absorb(node)
            node = subject
        elif self._listed_too(subject) and len(self._text.targets) < MAX_TARGETS:
            self._text.targets.append(node)
        elif self._gives_way(target, node):
            self._retarget(node)  # "There are two desks. Find the lamp on the left one."
        else:
            node = self._text.known_as(node, self._host)
            if node not in self._text.mentioned:
                self._text.asides.append(node)
        self._text.take_floating(node)
        self._subject = node
        self._text.mentioned.append(node)

    def _same(self, node: Node, target: Node) -> bool:
        if target.several or not node.several:
            return (
                target.is_called(node)
                and not node.other
                and (node.article != "a" or self._predicate)
            )
        return False

    def _listed_too(self, subject: Node | None) -> bool:
        """ "the mugs and the laptop"."""
        bare = subject is not None and not any(link.landmarks for link in subject.links)
        return (
            subject in self._text.targets
            and not self._hint
            and (
                self._before == "and" or (self._before == "comma" and bare and not self._of_viewer)
            )
        )

    def _end_sentence(self) -> None:
        self._close()
        if self._text.targets:
            self._text.targets[0].links += self._text.floating
            self._text.floating = []
            self._hint = bool(self._text.targets[0].noun)
        self._new_clause()
