"""From tokens to phrases: things, what is said of them, and the small words between.

thing    = {modifier} (noun {noun} | word | id | one | anything | room) | pronoun | viewer
quality  = {modifier}                                   "dark green", "the largest"
place    = [on | in | at | to] [my | its] {modifier} place [part] [of | from]
modifier = article | all | other | group | number | ordinal | color | quality | place | most | word
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from scene_llm_ros.language.parse.tree import Link, Node
from scene_llm_ros.language.query import COMPARABLE, PLACES, SIDES, Place
from scene_llm_ros.language.text.lexer import NO_TOKEN, Token

Chunk = Node | Link | Token | Place

HEADS = ("noun", "id", "one", "anything", "room")
SAYING = ("color", "quality", "place", "most")
MODIFIERS = (
    *SAYING,
    "article",
    "all",
    "other",
    "group",
    "number",
    "ordinal",
    "hour",
    "part",
    "empty",
)
LEADING_TO_PLACE = ("on", "in", "at", "to", "toward", "towards", "from", "along", "near", "into")
TOWARD = ("closest", "farthest", "near")  # before a place: "closest to the corner"
VERB_ENDINGS = ("ed", "ing", "ly")


def chunks(tokens: list[Token]) -> Iterator[Chunk]:
    """A location comes first, wherever it stood, since it is said of the whole request."""
    yield from (token.place for token in tokens if token.place)
    yield from _Chunker(tokens).chunks()


class _Chunker:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = deque(token for token in tokens if token.role not in ("filler", "location"))
        self._after_head = False

    def chunks(self) -> Iterator[Chunk]:
        while self._tokens:
            token = self._tokens[0]
            if token.role in (*MODIFIERS, *HEADS, "word"):
                yield from self._phrase()
                continue
            self._tokens.popleft()
            after_head, self._after_head = self._after_head, token.role in ("pronoun", "viewer")
            if token.text in LEADING_TO_PLACE and self._place_follows():
                continue
            if token.role == "relation" and token.value in TOWARD and self._place_follows(PLACES):
                yield from [Token("not", "", "")] * (token.value == "farthest")
            elif token.role == "glance":
                yield Link(token.value, 0, [Node("viewer")])
            elif token.role in ("pronoun", "viewer"):
                yield Node(token.role)
            elif token.role == "relation":
                rank = token.value in ("closest", "farthest")
                yield Link(token.value, int(rank), open=True)
            elif token.role == "mine" and after_head:
                yield Link(token.value, int(token.value == "closest"), [Node("viewer")])
            elif token.role == "mine":
                yield Node("viewer")
                yield Token("look", "", "") if token.value == "front" else Link("near", open=True)
            elif token.role == "supporting":
                yield Link("on", reverse=True, open=True)
            elif token.role == "without":
                yield Link("with", negated=True, open=True)
            else:
                yield token

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[ahead] if ahead < len(self._tokens) else NO_TOKEN

    def _run_length(self) -> int:
        """How many modifiers come next."""
        length, placed = 0, False
        while True:
            token, following = self._peek(length), self._peek(length + 1)
            before = self._peek(length - 1) if length else NO_TOKEN
            joins = token.role in ("and", "comma") and (
                before.role in ("color", "quality", "word")
                and following.role in ("color", "quality")
            )
            named = "noun" in (self._peek(length + 2).role, self._peek(length + 3).role)
            joins |= token.role == "or" and before.role == following.role == "color" and named
            begins_another = token.role == "article" and before.role not in ("", "all", "group")
            if begins_another or not (joins or token.role in (*MODIFIERS, "word")):
                return length
            if token.role == "word" and (
                before.role == "part" or (placed and not _named(following))
            ):
                return length
            placed = placed or _is_place(token)
            length += 1

    def _place_follows(self, among: tuple[str, ...] = ()) -> bool:
        length = self._run_length()
        run = [self._peek(index) for index in range(length)]
        headless = self._peek(length).role not in HEADS or (run and run[-1].role == "part")
        if among and not any(token.value in among for token in run):
            return False
        return bool(headless) and any(_is_place(t) or t.role == "hour" for t in run)

    def _phrase(self) -> Iterator[Chunk]:
        after_head, self._after_head = self._after_head, False
        if after_head and self._peek().role == "word":  # a verb, as a rule
            yield self._tokens.popleft()
            return
        length = self._run_length()
        if after_head and self._peek().value in ("closest", "farthest"):
            length = 1
        run = [self._tokens.popleft() for _ in range(length)]
        if after_head and run and run[0].value in ("closest", "farthest"):
            yield from self._said(run)
            return
        determined = any(t.role in ("article", "number", "all", "group") for t in run)
        if self._peek().role in HEADS and not (run and run[-1].role == "part"):
            yield self._thing(run, self._tokens.popleft())
        elif run[-1].role == "word" and determined and not any(map(_is_place, run)):
            verbs = []
            while run[-1].text.endswith(VERB_ENDINGS) and run[-2].role == "word":
                verbs.append(run.pop())
            yield self._thing(run[:-1], run[-1])
            yield from reversed(verbs)
        else:
            yield from self._said(run)

    def _thing(self, run: list[Token], head: Token) -> Node:
        self._after_head = True
        while head.role in ("noun", "one") and self._peek().role == "noun":
            run, head = [*run, head], self._tokens.popleft()
        if head.role == "noun" and self._peek().role in ("id", "one"):  # "the mug <OBJ013>"
            following = self._tokens.popleft()
            head = following if following.role == "id" else head
        roles = [token.role for token in run]
        node = Node(
            kind={"anything": "any", "one": "one", "room": "room"}.get(head.role, "thing"),
            noun=head.value if head.role in ("noun", "word") else "",
            listed=head.role == "noun",
            words=[token.text for token in run if token.role in ("word", "noun")],
            object_id=int(head.value) if head.role == "id" else None,
            number=next((int(t.value) for t in run if t.role == "number"), 0),
            ordinal=next((int(t.value) for t in run if t.role == "ordinal"), 0),
            article=next((t.value for t in run if t.role == "article"), ""),
            other="other" in roles,
            grouped="group" in roles,
            links=_links(run),
        )
        plural = head.value == "many" if head.role == "anything" else head.plural
        node.several = plural or "all" in roles
        if any(link.rank for link in node.links):
            node.ordinal = 0
        if "or" in roles:  # "the red or blue mug"
            colors = [
                e for e in node.links if e.name in {t.value for t in run if t.role == "color"}
            ]
            node.any_of = [replace(node, links=[link]) for link in colors]
            node.noun, node.links = "", [link for link in node.links if link not in colors]
        return node

    def _said(self, run: list[Token]) -> Iterator[Chunk]:
        """A run with no head: "red and blue", "on my left", "the far end of"."""
        links = _links(run)
        owner = next((t.value for t in run if t.role == "article"), "")
        ordinal = next((int(t.value) for t in run if t.role == "ordinal"), 0)
        yield from (token for token in run if token.role == "word")
        if not links and (ordinal or any(t.role in ("number", "other") for t in run)):
            number = next((int(t.value) for t in run if t.role == "number"), 0)
            yield Node("one", ordinal=ordinal, number=number, several=number > 1)
        placed = [link for link in links if link.name in (*SIDES, *PLACES, "closest", "farthest")]
        for link in placed:
            if owner == "my":
                link.landmarks = [Node("viewer")]
            elif owner == "its":
                link.landmarks = [Node("pronoun")]
        follows = self._peek()
        if follows.text == "than" and links and links[-1].name in COMPARABLE:
            self._tokens.popleft()
            links[-1].rank, links[-1].open = 0, True
        elif follows.text == "of" and links and links[-1].name == "clock" and owner != "my":
            self._tokens.popleft()
            links[-1].open = True  # "at 3 o'clock of the stove"
        elif placed and follows.role == "link" and not follows.text.startswith("than"):
            self._tokens.popleft()
            if not self._place_follows() and not placed[-1].landmarks:
                placed[-1].open = True
        elif (
            placed
            and placed[-1].name in ("closest", "farthest")
            and follows.role in (*MODIFIERS, "noun", "id", "viewer")
        ):
            placed[-1].open = True  # "nearest the door"
        yield from links


def _named(token: Token) -> bool:
    return token.role in ("noun", "word", "part")


def _is_place(token: Token) -> bool:
    return token.role in ("place", "most") and token.value in (*PLACES, *SIDES)


def _links(run: list[Token]) -> list[Link]:
    links: list[Link] = []
    ordinal = next((int(t.value) for t in run if t.role == "ordinal"), 0)
    for before, token, after in zip([NO_TOKEN, *run], run, [*run[1:], NO_TOKEN], strict=False):
        if token.role == "hour" and before.role == "number":
            links.append(Link("clock", int(before.value) % 12 or 12))
        elif token.role == "empty":
            links.append(Link("on", 0, [Node("any")], negated=True, reverse=True))
        elif token.role in SAYING and not (token.value == "farthest" and _is_place(after)):
            orders = token.role == "most" or (ordinal and token.value in (*SIDES, "top", "bottom"))
            links.append(Link(token.value, (ordinal or 1) if orders else 0, text=token.text))
    return links
