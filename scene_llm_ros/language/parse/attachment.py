"""Joining phrases into descriptions: what is the target, and what each phrase is said of.

text   = {location} clause {(stop | comma | and) clause}
clause = view | [command] {said} subject {[copula | that | and] [not] said}
view   = [if] [viewer] (look thing | stance relation thing | enter | backing thing | turned)
said   = quality | place [thing] | relation thing [and thing]
"""

from collections.abc import Iterable

from scene_llm_ros.language.parse.chunks import Chunk
from scene_llm_ros.language.parse.clause import BUILDING, Clause
from scene_llm_ros.language.parse.discourse import Discourse
from scene_llm_ros.language.parse.landmarks import completes, joins_landmark, take_landmark
from scene_llm_ros.language.parse.resolution import resolve_links
from scene_llm_ros.language.parse.subjects import take_subject
from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import EXTREMES, PLACES, SIDES, VIEWER, Description, Place
from scene_llm_ros.language.text.lexer import Token

TOGETHER = ("on", "in", "under", "above", "near", "against", "with")


def attach(phrases: Iterable[Chunk], asks_what: bool, counts: bool = False) -> Discourse:
    """`asks_what` says that the target may go unnamed, as in "what is on the table?"."""
    phrases = list(phrases)
    has_or = any(isinstance(phrase, Token) and phrase.role == "or" for phrase in phrases)
    attacher = _Attacher(Clause(asks_what or counts, counts), has_or)
    for phrase in phrases:
        attacher.read(phrase)
    return attacher.finish()


def first_thing(phrases: list[Chunk]) -> Description | None:
    """What a part of a question names."""
    if phrases and isinstance(phrases[0], Node) and phrases[0].kind == "viewer":
        return VIEWER
    return next((node.to_description([]) for node in attach(phrases, False).targets), None)


class _Attacher:
    def __init__(self, clause: Clause, has_or: bool) -> None:
        self._clause, self._asks_which = clause, has_or

    def read(self, chunk: Chunk) -> None:
        clause = self._clause
        if isinstance(chunk, Place):
            clause.text.places.append(chunk)
        elif isinstance(chunk, Node):
            self._thing(chunk)
            clause.before = "thing"
        elif isinstance(chunk, Link):
            self._said(chunk)
            clause.before = "said"
        else:
            self._small_word(chunk)
            if chunk.role not in ("word", "not", "stance"):
                clause.before = chunk.value if chunk.role == "link" else chunk.role

    def finish(self) -> Discourse:
        clause = self._clause
        self._end_sentence()
        resolve_links(clause.text, clause.asks_what)
        return clause.text

    def _small_word(self, token: Token) -> None:
        clause = self._clause
        role = token.role
        if role == "stop":
            self._end_sentence()
        elif role == "word":
            if clause.link and clause.link.open and clause.link.name == "with" and clause.host:
                clause.host.details.append(token.text)
            else:
                clause.text.unused.append(token.text)
        elif role == "not":
            clause.negated = True
        elif role in ("look", "stance", "enter", "backing", "turned", "if"):
            self._viewing(role)
        elif role == "command":
            clause.close()
            clause.subject = clause.last = None
            clause.command, clause.of_viewer, clause.view = True, False, ""
        elif role in ("comma", "and", "copula"):
            clause.close()
            if role != "copula" or clause.before != "that":
                clause.last = None
            clause.predicate = role == "copula"
            is_main = clause.subject in clause.text.targets and clause.before != "that"
            clause.text.is_statement |= clause.predicate and is_main
            clause.of_viewer = clause.of_viewer and role != "comma"
        elif role == "link" and clause.subject is None and token.value == "from":
            clause.view = "" if clause.text.targets else "from"

    def _viewing(self, role: str) -> None:
        clause = self._clause
        if role == "if":
            clause.close()
            clause.of_viewer, clause.last = True, None
            return
        own = clause.of_viewer or (
            clause.subject is None and (role == "look" or not clause.text.targets)
        )
        if role == "turned":
            clause.text.turned = True
        elif role == "enter":
            clause.text.at, clause.of_viewer = Node(noun="door", listed=True), True
        elif role == "backing":
            clause.view, clause.of_viewer = "at", True
        elif role == "look" and own and clause.text.facing and not clause.text.targets:
            self._small_word(Token("command", "", ""))  # "facing the shelf, look at the cup"
        elif role == "look" and own:
            clause.view, clause.of_viewer = "facing", True
        elif role == "look":
            clause.text.target_faces |= clause.before == "copula"
            self._said(Link("facing", open=True))
        else:
            clause.of_viewer = clause.viewer_stands = own

    def _said(self, link: Link) -> None:
        clause = self._clause
        clause.close()
        clause.carry_negation()
        link.negated, link.hint = link.negated != clause.negated, clause.hint
        stands, clause.viewer_stands = clause.viewer_stands, False
        own = clause.of_viewer and clause.last is None and link.open
        own = own and (clause.subject is None or stands)
        if own and link.name in EXTREMES and self._asks_which:  # "am I closer to A or B?"
            link.landmarks, link.open = [Node("viewer")], False
            clause.text.pending.append(link)
            return
        if own:
            clause.view = clause.view or ("" if link.name == "with" else "at")
            clause.text.faces_it |= link.name in ("front", "end")
            return
        if clause.view:  # "facing the foot of the bed"
            return
        host = self._host_for(link)
        clause.link, clause.host = link, host
        clause.negated = clause.negated and not link.open and clause.before == "thing"
        if host is None:
            clause.text.pending.append(link)
            return
        if host.ordinal and link.name in (*SIDES, *EXTREMES, "top", "bottom"):
            link.name = "closest" if link.name == "farthest" and link.open else link.name
            link.rank, host.ordinal = host.ordinal, 0
        host.links.append(link)
        if link.landmarks and not link.reverse:  # "on its left"
            link.open = True
            take_landmark(clause, link.landmarks.pop())

    def _host_for(self, link: Link) -> Node | None:
        """A phrase is said of the thing just before it, unless it is likelier of the subject.

        In "the mug on the table closest to the door" the mug is closest, but in "the chair closest
        to the mug on the shelf" the mug is on the shelf.
        """
        clause = self._clause
        last, subject, previous = clause.last, clause.subject, clause.link
        if last is None or last.kind not in ("thing", "any", "one"):
            return subject
        if link.name == "except":
            return subject
        if (subject or clause.asks_what) and last.noun in BUILDING and link.name != "with":
            return clause.host or subject
        chooses = link.name in (*EXTREMES, *PLACES) or (link.name in SIDES and not link.open)
        held = previous is not None and previous.name in TOGETHER and not previous.negated
        mine = any(landmark.kind == "viewer" for landmark in link.landmarks)
        if clause.counts and link.name in EXTREMES:  # one closest mug is not worth counting
            return last
        if subject and chooses and held and clause.before != "copula" and not mine:
            has = previous is not None and previous.name == "with" and link.name == "top"
            return last if has else clause.host or subject
        return last

    def _thing(self, node: Node) -> None:
        clause = self._clause
        link = clause.link
        if clause.view and node.kind != "viewer":
            self._standpoint(node)
        elif link and link.open:
            take_landmark(clause, node)
        elif node.kind == "viewer":
            clause.of_viewer = True
        elif joins_landmark(clause, node) or completes(clause, node):
            clause.text.mentioned.append(node)
        elif node.kind == "room":
            clause.last = None
        else:
            take_subject(clause, node)

    def _standpoint(self, node: Node) -> None:
        clause = self._clause
        view, clause.view = clause.view, ""
        if node.kind not in ("thing", "one"):
            return
        if view == "from" and node.several:  # "from the two chairs, the left one"
            take_subject(clause, node)
            return
        if view == "facing":
            clause.text.facing = clause.text.facing or node
        else:
            clause.text.at = clause.text.at or node
        clause.text.mentioned.append(node)
        clause.link, clause.last = None, node

    def _end_sentence(self) -> None:
        clause = self._clause
        clause.close()
        if clause.text.targets:
            clause.text.targets[0].links += clause.text.pending
            clause.text.pending = []
            clause.hint = bool(clause.text.targets[0].noun)
        clause.begin()
