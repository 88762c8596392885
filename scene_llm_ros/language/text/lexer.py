"""From text to tokens, by longest match against the lexicon."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from scene_llm_ros.language.query import Place
from scene_llm_ros.language.text.lexicon import Nouns, phrase_starts, phrases
from scene_llm_ros.language.text.phrases import LONGEST_PHRASE, PhraseTable, phrase_at
from scene_llm_ros.memory.objects import PERSON
from scene_llm_ros.vocabulary.words import load_words, singular

LONGEST_NOUN = 5  # words
PIECE = re.compile(r"\bw/o?(?!\w)|[^\W_]+(?:'[^\W_]+)?|[.?!;,:()]")
HYPHENATED = re.compile(r"\b[^\W_]+(?:[-\u2010\u2011][^\W_]+){1,3}\b")
ID_WORD = re.compile(r"obj([0-9]{1,10})")
NUMERAL = re.compile(r"[0-9]{1,4}")
BEFORE_NOUN = ("article", "color", "quality", "most", "number", "all", "other", "command")
BEFORE_ADVERB = {"noun", "id", "one", "anything", "word", "pronoun", "copula", "that", "opening"}
BEFORE_ADVERB |= {"stance", "filler", "comma", "stop", "and"}
NAMING = ("noun", "word", "one")
# A hyphenated word is read part by part if it has one of the first roles, or only the second.
READ_APART = {"id", "place", "most", "ordinal", "hour", "intent", "not"}
DESCRIBING = {"noun", "word", "color", "quality", "room", "and", "pattern"}
AFTER_MODAL = ("viewer", "pronoun", "word", "command", "not", "stance", "look")
IRREGULAR_PAST = ("bought", "brought", "left", "got", "had", "saw", "found", "took", "gave", "was")
BEFORE_LEFT_BEHIND = ("been", "was", "were", "what is", "anything")
SIZES = ("size", "dimensions", "measurements", "measure", "height", "width", "length")
BARE_PROPERTIES = {"color": "color", "colour": "color", "shape": "shape"}
BARE_PROPERTIES |= dict.fromkeys(SIZES, "size") | dict.fromkeys(("location", "position"), "where")
QUESTION_ROLES = ("topic", "unit", "auxiliary")  # of the words that ask about the past or rooms
ENDS_NAME = ("stop", "relation", "copula", *QUESTION_ROLES)


@dataclass(frozen=True)
class Token:
    role: str
    """A key of the grammar, or noun, color, id, location, one of QUESTION_ROLES, or word for one
    that no list has."""
    value: str
    text: str
    place: Place | None = None
    """Of a location."""

    @property
    def plural(self) -> bool:
        return any(singular(word) != word for word in self.text.split())


NO_TOKEN = Token("", "", "")


def tokenize(text: str, nouns: Nouns, extra: PhraseTable | None = None) -> list[Token]:
    """The `extra` phrases, each listed as "role value", win over the lexicon's."""
    typed, compounds = words_of(text), _compounds(text, nouns)
    words = [word if ID_WORD.fullmatch(word) else nouns.corrected(word) for word in typed]
    tokens, start = [], 0
    while start < len(words):
        if found := extra and phrase_at(typed, start, extra):
            (role, _, value), end = found[0].partition(" "), found[1]
        else:
            role, value, end = _longest(words, start, nouns)
            if (whole := compounds and phrase_at(typed, start, compounds)) and whole[1] > end:
                role, value, end = "word", *whole
        spelling = typed if found or role == "word" else words
        tokens.append(Token(role, value, " ".join(spelling[start:end])))
        start = end
    blank = Token("stop", "", "")
    trios = zip([blank, *tokens], tokens, [*tokens[1:], blank], strict=False)
    tokens = [_in_context(*trio, nouns) for trio in trios]
    return _with_one_name(_with_contents(_with_compounds(tokens, nouns), nouns), nouns)


def _is_tin(words: list[str], index: int) -> bool:
    """No past tense follows a modal, so the "can" of "the soup can I bought" is a noun."""
    own, subject, verb = [*(w for w in words[index : index + 4] if w != "just"), "", "", ""][:3]
    is_past = verb in IRREGULAR_PAST or (verb.endswith("ed") and not verb.endswith("eed"))
    return words[index] == own == "can" and subject in ("i", "we", "you") and is_past


def _with_one_name(tokens: list[Token], nouns: Nouns) -> list[Token]:
    """In "This is a couch. The sofa is red." the sofa is the couch."""
    first = next((token.value for token in tokens if token.role == "noun"), "")
    for index, (stop, article, noun) in enumerate(
        zip(tokens, tokens[1:], tokens[2:], strict=False), 2
    ):
        opens = stop.role == "stop" and article.value in ("the", "this") and noun.role == "noun"
        if opens and nouns.is_a(first, noun.value):
            tokens[index] = replace(noun, value=first)
    return tokens


def _compounds(text: str, nouns: Nouns) -> PhraseTable:
    """In "Cheez-It box" and "two-door cabinet", "it" and "two" are only parts of a word."""
    found = {}
    for match in HYPHENATED.finditer(text):
        words, after = words_of(match[0]), words_of(text[match.end() : match.end() + 40])
        parts = [_longest(words, start, nouns) for start in range(len(words))]
        roles = {role for role, _, _ in parts}
        is_shade = bool(roles & {"color", "quality"}) and roles <= {*DESCRIBING, "filler"}
        if roles & READ_APART or roles <= DESCRIBING or is_shade:
            continue
        describes = bool(after) and _longest(after, 0, nouns)[0] in (*NAMING, "color", "quality")
        if "word" in roles or describes:
            found[tuple(words)] = " ".join(words)
    return found


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NO_TOKEN


def words_in(tokens: list[Token]) -> list[str]:
    return [word for token in tokens for word in token.text.split()]


def spans(
    tokens: list[Token], table: PhraseTable, plurals: bool = False
) -> Iterator[tuple[int, int, str]]:
    """The start, end and value of each run of whole tokens that is a phrase, longest first."""
    words = [[singular(w) if plurals else w for w in token.text.split()] for token in tokens]
    words = [[token.role] if token.place else own for token, own in zip(tokens, words, strict=True)]
    start, firsts = 0, {phrase[0] for phrase in table}
    while start < len(tokens):
        if not firsts.issuperset(words[start][:1]):
            start += 1
            continue
        ends = range(min(start + LONGEST_PHRASE, len(tokens)), start, -1)
        runs = ((end, tuple(w for some in words[start:end] for w in some)) for end in ends)
        end, run = next((found for found in runs if found[1] in table), (start + 1, ()))
        if run:
            yield start, end, table[run]
        start = end


def _with_contents(tokens: list[Token], nouns: Nouns) -> list[Token]:
    """A "can of tomato soup" is a tomato soup can: what it holds is told by its look."""
    for index, (head, link) in enumerate(pairwise(list(tokens))):
        if head.role == "noun" and link.text == "of" and nouns.is_a(head.value, "container"):
            held = list(takewhile(lambda t: t.role in ("noun", "word"), tokens[index + 2 :]))
            words = [Token("word", t.text, t.text) for t in held]
            if held and not any(t.text.endswith(("ed", "ing")) for t in held[1:]):
                tokens[index : index + 2 + len(held)] = [*words, head, Token("filler", "", "")]
    return tokens


def _with_compounds(tokens: list[Token], nouns: Nouns) -> list[Token]:
    """In "wall-mounted tv" and "tomato soup can" the first two words only describe."""
    for index, (first, verb, head) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        participle = verb.role in ("word", "stance", "filler") and verb.text.endswith(("ed", "ing"))
        describes = participle and head.role in ("noun", "color", "quality")
        is_content = verb.role == "word" and not verb.plural and head.role == "noun"
        if first.role == "noun" and (
            describes or (is_content and nouns.is_a(head.value, "container"))
        ):
            tokens[index : index + 2] = (Token("word", t.text, t.text) for t in (first, verb))
    return tokens


def words_of(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    pieces = PIECE.findall(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    long_forms = load_words("contractions")
    return [word for p in pieces for word in long_forms.get(p, p.removesuffix("'s")).split()]


def _longest(words: list[str], start: int, nouns: Nouns) -> tuple[str, str, int]:
    """The role, the value and the end of the token that starts at `start`."""
    if start and _is_tin(words, start):
        return "noun", "can", start + 1
    found, end = None, start + 1
    while end <= len(words) and (text := " ".join(words[start:end])) in phrase_starts():
        if text in phrases() and not _cuts_noun(words, start, end, nouns):
            found = (*phrases()[text], end)
        end += 1
    for end in range(min(start + LONGEST_NOUN, len(words)), found[2] if found else start, -1):
        noun = nouns.find(words[start:end])
        # Words that merely join up to a noun are left alone if the first is grammar: "a corn".
        if noun and not (found and found[0] in ("article", "relation") and " " not in noun):
            return "noun", noun, end
    if found:
        return found
    if match := ID_WORD.fullmatch(words[start]):
        return "id", match[1], start + 1
    if NUMERAL.fullmatch(words[start]):
        return "number", words[start], start + 1
    return "word", singular(words[start]), start + 1


def _cuts_noun(words: list[str], start: int, end: int, nouns: Nouns) -> bool:
    """Whether a phrase ends with an article and half of a noun: "closest to the floor" lamp."""
    has_article = end - start > 2 and words[end - 2] == "the"
    return has_article and end < len(words) and bool(nouns.find(words[end - 1 : end + 1]))


def _in_context(before: Token, token: Token, after: Token, nouns: Nouns) -> Token:
    """Resolve words with two possible roles: "the orange", "the can", "the kitchen table"."""
    if token.role in QUESTION_ROLES:
        return token
    if before.text in load_words("somebody").get(token.text, ()):
        return Token("noun", PERSON, token.text)
    if token.role == "room" and after.role == "noun":
        return replace(token, role="word", value=token.text)
    if token.text in ("this", "that", "these", "those") and after.role == "copula":
        opens = token.text != "that" or before.role in ("stop", "comma")
        return replace(token, role="pronoun") if opens else token
    if token.text == "that" and before.role in ("relation", "link", "command", "stop"):
        return replace(token, role="article", value="the")
    if token.role == "noun" and before.role == "filler" and before.text.startswith("made "):
        return Token("word", token.text, token.text)  # "made of glass"
    if token.text == "one" and after.role == "hour":
        return Token("number", "1", token.text)
    if token.text == "it" and before.role == "word" and after.role == "noun":
        return Token("word", token.text, token.text)  # "the cheez it box"
    if token.text == "its" and after.role not in ("place", "part", "most", "noun"):
        return replace(token, role="pronoun")
    if token.role in ("stance", "look") and before.value in ("what", "which"):
        return (
            Token("relation", "facing", token.text)
            if token.role == "look"
            else replace(token, role="filler")
        )
    opens = before.role in ("stop", "comma") or before.text in ("please", "can you", "could you")
    if token.text in BARE_PROPERTIES and opens and after.text == "of":  # "colour of the sofa?"
        name = BARE_PROPERTIES[token.text]
        return Token("opening" if name == "where" else "intent", name, token.text)
    if token.text == "got" and before.role in ("noun", "id") and after.value in ("on", "in"):
        return Token("relation", "with", token.text)  # "what has the desk got on it?"
    if token.text == "left" and before.text in BEFORE_LEFT_BEHIND and after.role == "relation":
        return Token("filler", "", token.text)  # "what has been left on the desk?"
    if token.text == "measure" and opens and after.role in ("article", "id"):
        return Token("intent", "size", token.text)
    if token.text == "measure" and opens and after.value in ("from", "between", "distance"):
        return Token("intent", "distance", token.text)
    if token.role == "noun" and opens and after.role == "article" and after.text != "that":
        return replace(token, role="word")  # "water the fern"
    if token.text == "left" and before.text in ("i", "we", "you", "someone", "have", "had"):
        return replace(token, role="word")
    if token.text == "right" and after.role == "relation" and before.role in BEFORE_ADVERB:
        return replace(token, role="filler")  # "the picture right above the sofa"
    is_last = after.role in ("", "stop")
    if token.text == "have" and before.role == "viewer" and is_last:
        return Token("filler", "", token.text)  # "tell me how many mugs we have"
    if token.text == "around" and before.role in ("copula", "stance", "filler") and is_last:
        return replace(token, role="filler")  # "how many mugs are around?"
    if token.text == "how much":
        return token if after.role == "noun" and after.plural else replace(token, role="word")
    if token.role == "pattern" or (token.role == "noun" and after.role == "pattern"):
        return Token("word", token.text, token.text)
    if token.text == "looking" and before.role in ("word", "color", "quality"):
        return replace(token, role="filler")
    if token.role == "stance" and before.role == "article" and after.role == "noun":
        return replace(token, role="word", value=token.text)
    ambiguous = token.role in ("color", "quality", "filler", "stance", "command")
    ends_phrase = before.role in BEFORE_NOUN and after.role not in (*NAMING, "color", "quality")
    # "The soup can", but not "the robot can reach".
    ends_phrase |= (
        token.role == "filler"
        and before.role in ("noun", "word")
        and (after.role not in AFTER_MODAL if token.text == "can" else after.role in ENDS_NAME)
        and after.text not in ("be", "have", "see", "do")
    )
    ends_phrase |= token.text == "can" and (
        after.text == "of" or before.role == after.role == "stop"
    )
    # "Which can is red?", but not "what can I use?".
    ends_phrase |= (
        before.text == "which" and after.role in ("copula", "relation") and after.text != "be"
    )
    if ambiguous and ends_phrase and (noun := nouns.find(token.text.split())):
        adjective = before.role in ("color", "quality") or after.role in ("and", "filler")
        return token if token.role == "color" and adjective else Token("noun", noun, token.text)
    return token
