"""From a question to a query.

question = [intent] [copula] target {"and" target}
target   = phrase {[copula | "that" | "and"] (relation [phrase] | color)}
phrase   = {all | superlative | color | word} (noun | id | viewer | anything) ["with" words]
"""

from collections import deque
from dataclasses import replace

from scene_llm_ros.language.lexer import Token, tokenize
from scene_llm_ros.language.query import SUPERLATIVES, Description, Intent, Query, Relation
from scene_llm_ros.vocabulary.words import singular, split_words

NAMING = ("noun", "word", "id")
CONTENT = (*NAMING, "color", "anything", "all", "superlative")
EMPTY = ("filler", "article", "participle", "link")
MAX_RELATIONS = 8
MAX_TARGETS = 8
INTENTS: dict[str, Intent] = {"count": "count", "color": "color", "exists": "exists"}
VIEWER = Description(viewer=True)


def parse(question: str, nouns: frozenset[str]) -> Query | None:
    """None if the question names nothing to look for."""
    return _Parser(list(tokenize(question, nouns)), nouns).query()


class _Parser:
    def __init__(self, tokens: list[Token], nouns: frozenset[str]) -> None:
        self._nouns = nouns
        self._asked = [token.value for token in tokens if token.role == "intent"]
        if next((token.role for token in tokens if token.role not in EMPTY), "") == "copula":
            self._asked.append("exists")
        self._tokens = deque(token for token in tokens if token.role != "intent")
        self._ignored: list[str] = []
        self._relations = 0

    def query(self) -> Query | None:
        intent: Intent = next((INTENTS[value] for value in self._asked if value in INTENTS), "find")
        self._skip(*EMPTY, "copula", "viewer", "that", "and", "details")
        first = self._phrase()
        if first is None and not {"what", "count"} & set(self._asked):
            return None
        targets = [self._qualified(first or Description(several=intent != "color"))]
        while len(targets) < MAX_TARGETS and (phrase := self._phrase()):
            targets.append(self._qualified(phrase))
        self._ignored += [token.text for token in self._tokens]
        return Query(intent, tuple(targets), tuple(self._ignored))

    def _qualified(self, target: Description, nested: bool = False) -> Description:
        """Add what follows a phrase to it.

        A landmark (`nested`) takes the relations after it, but leaves a superlative, a verb or an
        "and" to the target: in "the mug on the table closest to the door" the mug is closest.
        """
        while self._tokens:
            token = self._tokens[0]
            if nested and (token.role in ("copula", "and") or token.value in SUPERLATIVES):
                break
            self._tokens.popleft()
            if token.role in ("relation", "superlative") and self._relations < MAX_RELATIONS:
                target = self._related(target, token.value, nested)
            elif token.role == "that":
                self._skip("copula")
            elif token.role == "and":
                self._skip("filler", "article")
                if self._next_is(*CONTENT):
                    break
            elif token.role == "color":
                target = replace(target, colors=(*target.colors, token.value))
            elif (
                token.role == "link"
                and target.relations[:1]
                and target.relations[0].landmark is VIEWER
            ):
                first, *rest = target.relations  # "the nearest chair to the door"
                target = self._related(replace(target, relations=tuple(rest)), first.name, nested)
            elif token.role == "unsupported":
                self._skip("relation", *EMPTY)
                self._ignored += [token.text, *(word.text for word in self._content())]
            elif token.role not in (*EMPTY, "copula", "viewer", "all"):
                self._ignored.append(token.text)
        return target

    def _related(self, target: Description, name: str, nested: bool) -> Description:
        self._relations += 1
        self._skip(*EMPTY)
        if landmark := self._phrase():
            landmark = landmark if landmark.viewer else self._qualified(landmark, nested=True)
        elif name in SUPERLATIVES:
            landmark = VIEWER
        elif "what" in self._asked and not nested:  # "what is the mug on?"
            return Description(relations=(Relation(name, target, reverse=True),))
        else:
            self._ignored.append(name)
            return target
        several = target.several and name not in SUPERLATIVES
        return replace(
            target, several=several, relations=(*target.relations, Relation(name, landmark))
        )

    def _phrase(self) -> Description | None:
        if self._next_is("viewer"):
            self._tokens.popleft()
            return VIEWER
        if not (run := self._content()):
            return None
        description = self._noun_phrase(run)
        if self._next_is("details"):
            self._tokens.popleft()
            description = replace(description, details=" ".join(t.text for t in self._content()))
        return description

    def _content(self) -> list[Token]:
        """The words of one noun phrase. After a noun, only more naming words continue it."""
        run: list[Token] = []
        while self._tokens:
            token = self._tokens[0]
            named = any(item.role in ("noun", "id") for item in run)
            before_name = len(self._tokens) > 1 and self._tokens[1].role in NAMING
            if token.role in (NAMING if named else CONTENT):
                run.append(token)
            elif token.role == "participle" and before_name:  # "the wall-mounted lamp"
                run.append(replace(token, role="word"))
            elif named:
                break
            elif token.role == "article":  # an unlisted word before it was a verb: "open the door"
                run = [item for item in run if item.role != "word"]
            elif token.role == "unsupported" and (before_name or not run):
                self._ignored.append(token.text)
            elif token.role != "filler" and not (token.role == "and" and run):
                break
            self._tokens.popleft()
        return run

    def _noun_phrase(self, run: list[Token]) -> Description:
        words = [token for token in run if token.role in ("noun", "word")]
        colors = [token for token in run if token.role == "color"]
        if colors and not words and colors[-1].text in self._nouns:  # "the orange"
            fruit = colors.pop().text
            words.append(Token("noun", fruit, fruit))
        while (
            len(words) > 1
            and words[-1].role == "word"
            and words[-1].text.endswith(("ing", "ed", "ly"))
        ):
            self._ignored.append(words.pop().text)
        roles = {token.role for token in run}
        is_plural = any(singular(w) != w for token in words[-1:] for w in split_words(token.text))
        superlatives = [token.value for token in run if token.role == "superlative"]
        return Description(
            noun=words[-1].value if words else "",
            colors=tuple(token.value for token in colors),
            modifiers=tuple(token.text for token in words[:-1]),
            object_id=next((int(token.value) for token in run if token.role == "id"), None),
            several=is_plural or "all" in roles or (not words and "anything" in roles),
            relations=tuple(Relation(name, VIEWER) for name in superlatives[:1]),
        )

    def _next_is(self, *roles: str) -> bool:
        return bool(self._tokens) and self._tokens[0].role in roles

    def _skip(self, *roles: str) -> None:
        while self._next_is(*roles):
            self._tokens.popleft()
