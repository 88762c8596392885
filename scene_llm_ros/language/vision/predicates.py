"""What a question says of its subject: whether that needs a look, and how to ask the model."""

from itertools import pairwise

from scene_llm_ros.language.vision.question import THING, Test, prompt
from scene_llm_ros.language.vision.subjects import Subject, SubjectFinder
from scene_llm_ros.language.vision.tagging import Tokens, has, opening, text_of

SHAPES = ("round", "square", "rectangular")  # "with a circle on it"


def is_beyond_a_picture(tokens: Tokens) -> bool:
    relates = any(
        token.role == "relation"
        and token.value not in ("on", "in", "with")
        and not opening(text_of(tokens[at + 1 :]).split(), "itself")
        and not opening(token.text.split(), "describing")
        for at, token in enumerate(tokens)
    )
    return relates or has(tokens, "invisible") or has(tokens, "elsewhere")


def condition_of(tokens: Tokens) -> Test | None:
    """From what follows a noun: "with a handle", "that is empty", "says tomato"."""
    if tokens[0].text == "whose":
        return Test(prompt("kind", f"a {THING} {text_of(tokens)}"), text_of(tokens))
    tokens = tokens[tokens[0].role == "that" :]
    negated = any(token.role in ("not", "without") for token in tokens[:2])
    kept = [token for token in tokens if token.role != "not"]
    if not kept:
        return None
    verb, words = kept[0], text_of(kept[1:])
    if printed := quoted_words(kept):
        return Test(prompt("says", printed), text_of(tokens), negated, printed)
    if verb.value == "with" or verb.role == "without":
        # Asked of "the logo", the model is apt to say no.
        if text_of(kept[1:2]) == "the" and (bare := text_of(kept[2:])):
            words = bare if kept[-1].plural else indefinite(bare)
        return Test(prompt("has", words), text_of(tokens), negated)
    if verb.role == "copula":
        return Test(prompt("is", words), text_of(tokens), negated)
    if verb.text == "of":
        return Test(prompt("kind", f"a {THING} of {words}"), text_of(tokens), brand=words)
    if opening(text_of(kept).split(), "describing") or (
        verb.value == "in" and kept[1:] and kept[1].role != "article"
    ):
        is_finite = verb.text.endswith("s")
        asked = (
            prompt("kind", f"a {THING} that {text_of(kept)}")
            if is_finite
            else prompt("is", text_of(kept))
        )
        return Test(asked, text_of(tokens), negated)
    return None


def needs_a_look(rest: Tokens, subject: Subject, finder: SubjectFinder, having: bool) -> bool:
    """Whether what is said of the subject goes beyond colour, size, place and other objects."""
    if quoted_words(rest):
        return True
    other = finder.first_whole(rest)
    is_own = other and opening(text_of(rest[other.start :]).split(), "itself")
    if not rest or is_beyond_a_picture(rest) or (other and not is_own):
        return False
    if is_own:  # "with a dog in the picture"
        return True
    is_furniture = finder.is_furniture(subject.noun)
    words = [token for token in rest if token.role == "word"]
    if words:
        return not (is_furniture and text_of(words).casefold() == "empty")
    if rest[-1].text == "on" and not any(token.role == "noun" for token in rest):
        return True
    having = having or any(token.value == "with" or token.role == "without" for token in rest)
    related = any(t.role in ("relation", "link", "article") for t in rest[:-1]) and not having
    return any(
        (finder.is_feature(token) and (having or token.role == "noun"))
        or (having and token.value in SHAPES and not any(t.role == "noun" for t in rest))
        or (
            token.role == "noun"
            and not related
            and not (is_furniture and having and finder.is_mapped(token))
        )
        for token in rest
    )


def quoted_words(tokens: Tokens) -> str:
    """The words that are said to be printed: "that says Original on it" gives "Original"."""
    words = text_of(tokens).split()
    for start in range(len(words)):
        if count := opening(words[start:], "quoting"):
            quoted = " ".join(words[start + count :]).removesuffix(" on it").strip("\"'")
            return quoted * (quoted.casefold() not in ("anything", "something"))
    plain = [word.casefold() for word in words]
    ends = [at for at, word in enumerate(plain) if word in ("written", "printed") and at > 1]
    return " ".join(words[1 : ends[0]]).strip("\"'") if ends else ""


def sides_of(tokens: Tokens) -> list[tuple[str, str]]:
    """Of "made of wood or metal": each side in full, and its own words."""
    cuts = [at for at, token in enumerate(tokens) if token.role == "or"]
    if not cuts or text_of(tokens[cuts[-1] + 1 :]) in ("not", ""):
        return []
    first, *others = (tokens[at + 1 : end] for at, end in pairwise([-1, *cuts, len(tokens)]))
    shared = first[: first[0].text.startswith("made ") or first[0].value == "with"] if first else ()
    sides = (first[len(shared) :], *(own[text_of(own[:1]) == text_of(shared) :] for own in others))
    return [
        (text_of([*shared, *side]), text_of([t for t in side if t.role != "article"]))
        for side in sides
    ]


def indefinite(phrase: str) -> str:
    return f"{'an' if phrase[0].casefold() in 'aeiou' else 'a'} {phrase}"


def captioned(phrase: str, clause: Tokens) -> str:
    """ "Bowl" and "that is empty" give "empty bowl"."""
    if clause[0].text == "whose":
        return f"{phrase} {text_of(clause)}"
    verb, *rest = clause[clause[0].role == "that" :]
    if verb.role == "copula" and len(rest) == 1:
        return f"{text_of(rest)} {phrase}"
    link = f"that {verb.text}" if verb.role == "copula" or verb.text.endswith("s") else verb.text
    return f"{phrase} {'with' if verb.value == 'with' else link} {text_of(rest)}"
