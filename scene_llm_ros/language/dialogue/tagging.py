"""From text to words with roles, by longest match and then by their neighbours."""

import re
from dataclasses import replace
from functools import cache

from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.words import (
    ADJECTIVES,
    DETERMINERS,
    HEADS,
    MARKS,
    SMALL_TALK,
    Word,
    at,
    joined,
    listed,
)
from scene_llm_ros.language.query import EXTREMES
from scene_llm_ros.language.text.lexer import words_of
from scene_llm_ros.language.text.lexicon import phrases, spelt_out
from scene_llm_ros.vocabulary.words import load_words, singular

PIECE = re.compile(
    r"""(?P<id><OBJ\d{1,10}>)|(?P<quote>["“][^"”]*["”]|(?<!\w)'[^']+'(?!\w))"""
    r"""|\d+\.\d+|[^\W_]+(?:['\N{RIGHT SINGLE QUOTATION MARK}][^\W_]+)?|[.?!;,:]""",
    re.IGNORECASE,
)
LONGEST = 6  # words in a phrase


def words_in(text: str, scene: Scene) -> list[Word]:
    pieces, words, start = _pieces(text), [], 0
    while start < len(pieces):
        word, start = _longest(pieces, start, scene)
        words.append(word)
    for index in range(len(words)):
        words[index] = _in_context(words, index, scene)
    return words


@cache
def _phrases() -> dict[str, tuple[str, str]]:
    """None of the grammar's may swallow a pronoun."""
    table = {text: own for text, own in phrases().items() if "it" not in text.split()}
    for role, entries in load_words("dialogue")["roles"].items():
        for value, patterns in (entries if isinstance(entries, dict) else {"": entries}).items():
            table |= {text: (role, value) for own in patterns for text in spelt_out(own)}
    return table


def _pieces(text: str) -> list[Word]:
    pieces, done = list[Word](), 0
    for found in PIECE.finditer(text):
        gap, done = text[done : found.start()] if pieces else " ", found.end()
        if found.lastgroup:
            value = str(int(found[0][4:-1])) if found.lastgroup == "id" else ""
            pieces.append(Word(found.lastgroup, value, found[0].casefold(), gap + found[0]))
        elif len(spelt := words_of(found[0])) == 1:
            pieces.append(Word("", "", spelt[0], gap + found[0]))
        else:
            pieces += [Word("", "", own, f" {own}") for own in spelt]
    return pieces


def _longest(pieces: list[Word], start: int, scene: Scene) -> tuple[Word, int]:
    if pieces[start].role:
        return pieces[start], start + 1
    known = scene.index.words
    texts = [own.text for own in pieces[start : start + LONGEST]]
    for length in range(len(texts), 0, -1):
        run = (
            texts[:length]
            if length > 1 or texts[0] in _phrases()
            else [known.nouns.corrected(texts[0])]
        )
        found = _phrases().get(" ".join(run))
        if room := known.room_phrases.get(tuple(map(singular, run))):
            found = found if found and found[0] != "room" else ("location", room)
        # Words that merely join up to a noun are not one if the first is grammar: "a corn".
        noun = None if found else known.nouns.find(run)
        if noun and (length == 1 or " " in noun or texts[0] not in _phrases()):
            found = "noun", noun
        if found:
            typed = joined(pieces[start : start + length])
            return Word(*found, " ".join(run), typed), start + length
    is_number = texts[0].isascii() and texts[0].isdecimal() and len(texts[0]) < 5
    return replace(pieces[start], role="number" if is_number else "word", value=texts[0]), start + 1


def _in_context(words: list[Word], index: int, scene: Scene) -> Word:
    before, word, after = (at(words, index + step) for step in (-1, 0, 1))
    is_last = after.role in ("", *MARKS)
    if word.role == "pronoun" and word.typed.startswith("-"):  # Cheez-It
        return replace(word, role="word")
    if word.role == "pronoun" and word.text.split()[-1] in ("two", "three", "four"):
        is_counted = after.role not in ("", *MARKS, "copula")
        return replace(word, role="article", value="the") if is_counted else word
    if (
        word.role == "most"
        and word.value in EXTREMES
        and after.role in ("article", "id", "pronoun")
    ):
        return replace(word, role="relation")  # "nearest the door"
    if word.text == "its" and after.role in ("article", "relation"):
        return replace(word, role="filler")  # "it's", mistyped
    if is_last and (word.role, before.text) == ("word", "i"):  # "blue, I guess"
        return replace(word, role="filler")
    if is_last and word.text == "which" and before.role:  # "I don't mind which"
        return replace(word, role="filler")
    is_order = (
        word.text == "do" and after.role in ("article", "noun") and before.role in ("", *SMALL_TALK)
    )
    if is_order and not _has_verb(words[index + 1 :]):  # "do the sofa"
        return replace(word, role="again")
    is_next = word.text in listed("checking") and before.role in ("again", "and")
    if (is_next and after.role in ("article", "relation")) or (
        word.text == "measure" and after.role == "link"  # "now measure from the door"
    ):
        return replace(word, role="again", value="")
    if word.text == "how much" and not after.is_plural:
        return replace(word, role="word", value="")  # it counts nothing
    if word.text == "what" and after.role == "one":
        return replace(word, text="which")
    if word.text == "right" and not before.role and after.role == "comma":
        return replace(word, role="yes")
    if word.text == "there" and before.text in ("from", "near"):
        return replace(word, role="pronoun", value="one")
    if (
        is_last
        and word.text == "both"
        and before.role in ("command", "copula", "opening", "intent")
    ):
        return replace(word, role="pronoun", value="many")
    if word.role == "pointing":
        return _pointing(words, index)
    if word.role in ("which", "property") and word.text in ("which", "where", "when"):
        return replace(word, role="that") if before.role in ("noun", "one") else word
    if word.text == "left" and before.role in ("viewer", "word") and after.role == "relation":
        return replace(word, role="stance")  # "the one I left on the desk"
    if word.role == "no" and at(words, index + 1 + (after.text == ".")).role == "number":
        return replace(word, role="numbered")
    if word.text == "one" and (
        before.role == "numbered" or (before.role in ("", *MARKS) and is_last)
    ):
        return replace(word, role="number", value="1")
    if word.role == "property" and before.role in ("color", "quality"):  # "red colour"
        return replace(word, role="filler")
    is_named = before.role in (*DETERMINERS, *ADJECTIVES) and after.role not in (*HEADS, "color")
    is_named = is_named or (before.text == "which" and after.role in ("copula", "relation"))
    if is_named and word.role in ("filler", "stance", "command", "color", "choosing"):
        noun = scene.index.words.nouns.find(word.text.split())
        if noun and (word.role != "color" or scene.index.words.has(noun)):
            return replace(word, role="noun", value=noun)  # "the can", "the orange"
    return word


def _has_verb(words: list[Word]) -> bool:
    """After a plural, as in "do the mugs have lids?"."""
    first = next((n for n, word in enumerate(words) if word.is_plural), len(words))
    return any(word.role not in (*MARKS, "again", "filler") for word in words[first + 1 :])


def _pointing(words: list[Word], index: int) -> Word:
    """ "That" is a pronoun unless it joins a clause on, or has a noun of its own."""
    before, word, after = (at(words, index + step) for step in (-1, 0, 1))
    opens_clause = after.role in ("copula", "viewer", "article") or after.text in listed(
        "auxiliaries"
    )
    if word.text == "that" and (
        before.role in HEADS or (before.role in ("word", "again") and after.role == "viewer")
    ):
        is_object = before.role != "one" and after.role in ("", *MARKS)  # "what brand is that"
        return replace(word, role="pronoun" if is_object and not opens_clause else "that")
    if after.role in ("room", "location") or after.text in listed("not_pointed_at"):
        return replace(word, role="article", value="this")
    is_subject = before.text.rpartition(" ")[2] in listed("auxiliaries")
    if before.role == "copula" and at(words, index - 2).role in ("word", "property"):
        is_subject = False  # "how heavy is this parcel?"
    if after.role == "word" and not is_subject:  # "sign this form", but "is this broken?"
        return word
    is_joint = (before.text == "so" and after.role != "copula") or (
        before.role in ("word", "location") and opens_clause
    )
    if word.text == "that" and is_joint:
        return replace(word, role="that")
    end = index + 1
    while at(words, end).role in ADJECTIVES or (end == index + 1 and after.role == "word"):
        end += 1
    return word if at(words, end).role in HEADS else replace(word, role="pronoun")
