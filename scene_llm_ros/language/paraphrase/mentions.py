"""Finding the phrases of an utterance that name objects."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scene_llm_ros.language.text.lexer import Token, at
from scene_llm_ros.memory.objects import id_token
from scene_llm_ros.vocabulary.words import plural

MENTIONS = ("thing", "things")  # the roles of the tokens that stand for them
ADJECTIVES = ("color", "quality", "most", "place", "word", "location", "number", "ordinal", "other")


@dataclass(frozen=True)
class Mention:
    """A noun or an ID, with all that is said of which one it is."""

    determiner: str
    name: str
    """With its adjectives."""
    noun: str
    """Empty for an ID."""
    is_plural: bool
    place: str = ""
    """What follows the name: " on the table"."""

    @property
    def phrase(self) -> str:
        return f"{self.determiner or 'the' * bool(self.noun)} {self.name}{self.place}".strip()

    @property
    def as_plural(self) -> str:
        return f"{plural(self.name) if self.noun else self.name}{self.place}"


def with_mentions(
    tokens: list[Token], is_wording: Callable[[str], bool]
) -> tuple[list[Token], list[Mention]]:
    """Each becomes one token, whose value is that of its article."""
    done, mentions = list[Token](), list[Mention]()
    for index, token in enumerate(tokens):
        is_head = token.role == "noun" and at(tokens, index + 1).role != "noun"
        if not (token.role == "id" or (is_head and not is_wording(token.value))):
            done.append(token)
            continue
        mention, article = _taken(done, token)
        joint = at(done, len(done) - 1)
        is_placing = joint.role == "relation" and joint.value not in ("between", "with")
        if is_placing and at(done, len(done) - 2).role in MENTIONS:
            place = f"{mentions[-1].place} {done.pop().text} {mention.phrase}"
            mentions[-1] = replace(mentions[-1], place=place)
        else:
            mentions.append(mention)
            done.append(Token(MENTIONS[mention.is_plural], article, ""))
    return done, mentions


def is_plural(noun: Token) -> bool:
    """Not so "scissors"."""
    return noun.plural and not noun.value.endswith(noun.text.rpartition(" ")[2])


def _taken(before: list[Token], head: Token) -> tuple[Mention, str]:
    """The mention that ends in `head`, and its article's value. Its words leave `before`."""
    if head.role == "id":
        return Mention("", id_token(int(head.value)), "", False), ""
    said = list[Token]()
    while before and before[-1].role in (*ADJECTIVES, "noun"):
        said.insert(0, before.pop())
    article = before.pop() if before and before[-1].role == "article" else Token("", "", "")
    while not article.role and any(token.role == "word" for token in said):
        before.append(said.pop(0))  # an unknown word is then likelier a verb
    several = at(before, len(before) - 1).role == "all" or is_plural(head)
    is_placed = several and at(said, 0).role == "location"  # "count the kitchen mugs"
    place = f" in the {said.pop(0).text}" if is_placed else ""
    name = " ".join(token.text for token in (*said, head))
    return Mention(article.text, name, head.value, several, place), article.value
