"""Reading a question that needs a look: which objects it is about, and in what form."""

import re
from dataclasses import replace

from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.vision.predicates import (
    captioned,
    condition_of,
    is_beyond_a_picture,
    needs_a_look,
    quoted_words,
    sides_of,
)
from scene_llm_ros.language.vision.question import THING, Form, Test, VisualQuestion, prompt
from scene_llm_ros.language.vision.subjects import GENERIC, SubjectFinder
from scene_llm_ros.language.vision.tagging import Tokens, has, opening, text_of, words_in

SENTENCE_END = re.compile(r"(?<=[.?!;])\s+")
MOST_WORDS = 30  # a longer text describes a place, which is the grammar's work
SINGULAR = {"are": "is", "were": "was", "do": "does", "have": "has"}
BEFORE_A_REQUEST = ("command", "filler", "that", "copula", "viewer", "link", "all")


def read_visual(question: str, finder: SubjectFinder) -> VisualQuestion | None:
    """None if names and geometry can settle it, or if no picture could."""
    *earlier, last = SENTENCE_END.split(question.strip())
    words = words_in(last)
    if earlier and not (opening(words, "auxiliary") or opening(words, "asking")):
        return None  # it goes on with a description, and is no question by itself
    if not words or len(words) > MOST_WORDS or {".", "?", "!", ";"} & set(words):
        return None
    if count := opening(words, "exists"):
        return _exists(finder.tagged(words[count:]), finder)
    if count := opening(words, "count"):
        tokens = finder.tagged(words[count:])
        return _search("count", tokens, finder) or _open(words[:count], tokens, finder)
    if opening(words, "whether"):
        if opening(words[2:0:-1], "exists"):  # "if there is"
            return _exists(finder.tagged(words[3:]), finder)
        return _whether("", finder.tagged(words[1:]), finder)
    if opening(words, "auxiliary"):
        return _whether(words[0].casefold(), finder.tagged(words[1:]), finder)
    if opening(words, "asking"):
        tokens = finder.tagged(words[1:])
        return _which(words[0].casefold(), tokens, finder) or _open(words[:1], tokens, finder)
    return _request(finder.tagged(words), finder)


def _request(tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Bring me the striped mug". A statement, such as "my mug is dirty", is a need."""
    start = next((n for n, t in enumerate(tokens) if t.role not in BEFORE_A_REQUEST), 0)
    if tokens[0].text == "where":  # "where did I put the ..."
        start = next((n for n, t in enumerate(tokens) if t.role in ("article", "noun")), start)
    subject = finder.at(tokens, start)
    if subject is None or not (subject.is_here or subject.is_definite):
        return None
    verb = text_of(tokens[subject.end : subject.end + 1])
    return None if opening([verb], "auxiliary") else _search("find", tokens[start:], finder)


def _which(word: str, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Which bowl is empty?", "which of the mugs has a logo?" or "which is the wooden one?"."""
    opener = text_of(tokens[:2])
    if word == "which" and opener in ("of the", "is the"):
        tokens = tokens[1:]
    subject = finder.at(tokens, 0)
    is_choice = subject and (subject.is_here or subject.head.role in GENERIC)
    return _search("find", tokens, finder) if is_choice and word in ("which", "what") else None


def _whether(verb: str, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Is the laptop open?". With no `verb`, the words are in the order of a statement."""
    subject = finder.at(tokens, 0, spare=1)
    if subject is None or not subject.is_definite:
        return None
    if finder.is_feature(subject.head) or not subject.is_here:
        subject = finder.first_whole(tokens) or subject
    subject = finder.with_marks(tokens, subject, spare=1)
    before, after = tokens[: subject.start], tokens[subject.end :]
    if not needs_a_look([*before, *after], subject, finder, verb in ("has", "have")):
        return None
    if not verb and after and after[0].role == "copula":
        verb, after = after[0].text, after[1:]
    verb = SINGULAR.get(verb, verb) or "does"
    lead = " ".join(filter(None, [verb.capitalize(), text_of(before), f"the {THING}"]))
    if sides := sides_of(after):
        tests = tuple(Test(f"{lead} {text}?", said) for text, said in sides)
        return VisualQuestion("either", subject, subject.caption, tests)
    negated = any(token.role == "not" for token in after[:1])
    after = after[negated:]
    test = Test(
        f"{lead} {text_of(after)}".strip() + "?", text_of(after), negated, quoted_words(after)
    )
    return VisualQuestion("whether", subject, subject.caption, (test,))


def _exists(tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Is there a logo on the mug?" is about the mug, and "is there a Pepsi can?" is a search."""
    sought, holder = finder.at(tokens, 0), finder.first_whole(tokens, start=1)
    link = tokens[holder.start - 1] if holder else Token("", "", "")
    is_own = sought and sought.is_here and not finder.is_feature(sought.head)
    if (
        holder is None
        or link.value not in ("on", "in")
        or (is_own and link.value == "on" and finder.is_furniture(holder.noun))
    ):
        return _search("exists", tokens, finder)
    is_object = any(map(finder.is_object, tokens[: holder.start]))
    if (is_object and finder.is_furniture(holder.noun)) or has(tokens, "invisible"):
        return None
    if link.value == "in" and sought and not sought.noun and not sought.looks:
        test = Test(prompt("empty"), negated=True)
    else:
        test = Test(f"Is there {text_of(tokens[: holder.start])} the {THING}?")
    return VisualQuestion("whether", holder, holder.phrase, (test,), yields=is_object)


def _open(lead: list[str], tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "What does the label on the can say?"."""
    subject = finder.first_whole(tokens)
    if subject is None and has(tokens, "text"):
        subject = finder.at(tokens, 0)
    subject = subject or next(finder.definite(tokens), None)
    if subject is None:
        return None
    subject = finder.with_marks(tokens, subject)
    before, after = list(tokens[: subject.start]), tokens[subject.end :]
    rest = [*before, *after]
    if not _is_of_one_object(rest, after, finder):
        return None
    if before and before[-1].role != "noun":  # the model is shown one object
        before[-1] = replace(before[-1], text=SINGULAR.get(before[-1].text, before[-1].text))
    asked = " ".join(filter(None, [*lead, text_of(before), f"the {THING}", text_of(after)]))
    found = VisualQuestion(
        "what", subject, subject.caption, question=f"{asked[0].upper()}{asked[1:]}?"
    )
    others = [t for t in rest if t.role in ("noun", *GENERIC) and not finder.is_feature(t)]
    if lead[0].casefold() == "read" or has(rest, "text"):
        is_plain = not any(t.role in ("quality", "most", "place") for t in rest)
        return replace(found, form="text", question=prompt("text") if is_plain else found.question)
    is_held = finder.is_furniture(subject.noun) and any(map(finder.is_object, rest))
    if text_of(after).startswith("made "):  # "what is the top of the table made of?"
        return found
    if is_held or any(token.role in ("place", "most", "wish", "viewer") for token in rest):
        return None
    if not others and any(token.role == "word" or finder.is_feature(token) for token in rest):
        return found
    # "What fruit is in the bowl?" needs a look only if the map has nothing there.
    link = before[-1].value if before else ""
    if link not in ("in", "on") or finder.is_furniture(subject.noun) or not subject.is_here:
        return None
    return replace(found, form="contents" if link == "in" and not others else "what", yields=True)


def _is_of_one_object(rest: Tokens, after: Tokens, finder: SubjectFinder) -> bool:
    """Whether one object's picture could answer what is said around the subject."""
    goes_on = any(t.role in ("and", "that", "id", "article") or finder.is_mapped(t) for t in after)
    is_other = any(token.role in ("intent", "wish", "id") for token in rest)
    return not (goes_on or is_other or is_beyond_a_picture(rest))


def _search(form: Form, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "The mug with the logo", or after "which" or "how many", "bowls are empty"."""
    subject = finder.at(tokens, 0)
    if subject is None or subject.head.role == "id" or finder.is_feature(subject.head):
        return None
    rest = [token for token in tokens[subject.end :] if token.role != "filler"]
    if text_of(rest).casefold() in ("is", "are", "is it"):
        rest = []
    if has(subject.looks, "invisible"):
        return None
    looks = subject.looks
    if finder.is_furniture(subject.noun) and text_of(looks).casefold() == "empty":
        return None  # nothing is on it
    is_generic = subject.head.role in GENERIC
    if not (subject.is_here or is_generic) and (rest or not (looks or subject.head.role == "word")):
        return None
    is_named = bool(looks) or subject.head.role == "word"
    unlisted = text_of([t for t in (*looks, subject.head) if t.role == "word"])
    tests = [
        Test(prompt("kind", _indefinite(subject.phrase)), subject.phrase, brand=unlisted)
    ] * is_named
    caption = subject.phrase
    if needs_a_look(rest, subject, finder, False):
        if (test := condition_of(rest)) is None:
            return None
        tests.append(test)
        caption = caption if test.negated else captioned(caption, rest)
    elif any(token.role == "word" for token in rest) or (rest and not subject.is_here):
        return None
    else:
        subject = replace(subject, placing=(*subject.placing, *rest))
    is_described = has(rest[:2], "describing") or "with" in {token.value for token in rest}
    is_need = is_generic and not (is_described or any(test.printed for test in tests))
    yields = is_need or not (subject.is_here or is_generic or looks)
    return VisualQuestion(form, subject, caption, tuple(tests), yields=yields) if tests else None


def _indefinite(phrase: str) -> str:
    return f"{'an' if phrase[0].casefold() in 'aeiou' else 'a'} {phrase}"
