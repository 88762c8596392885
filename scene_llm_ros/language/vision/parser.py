"""Reading a question that needs a look: which objects it is about, and in what form."""

from dataclasses import replace
from itertools import takewhile

from scene_llm_ros.language.vision.predicates import (
    captioned,
    condition_of,
    indefinite,
    is_beyond_a_picture,
    needs_a_look,
    quoted_words,
    sides_of,
)
from scene_llm_ros.language.vision.question import THING, Form, Test, VisualQuestion, prompt
from scene_llm_ros.language.vision.rephrasing import rephrased
from scene_llm_ros.language.vision.subjects import GENERIC, SubjectFinder
from scene_llm_ros.language.vision.tagging import Tokens, has, opening, text_of

SINGULAR = {"are": "is", "were": "was", "do": "does", "have": "has"}
BEFORE_A_REQUEST = ("command", "filler", "that", "copula", "viewer", "link", "all")


def read_visual(
    question: str, finder: SubjectFinder, is_request: bool = False
) -> VisualQuestion | None:
    """None if names and geometry can settle it, or if no picture could.

    `is_request` says that the grammar takes it for a request for the first thing that it names.
    """
    if not (words := rephrased(question, finder)):
        return None
    if count := opening(words, "exists"):
        return _exists(finder.tagged(words[count:]), finder)
    if count := opening(words, "count"):
        tokens = finder.tagged(words[count:])
        counted = finder.at(tokens, 0)
        is_a_mark = counted and counted.head.role == "word" and finder.first_whole(tokens)
        search = None if is_a_mark else _search("count", tokens, finder)
        return search or _open(words[:count], tokens, finder)
    if opening(words, "whether"):
        if opening(words[2:0:-1], "exists"):  # "if there is"
            return _exists(finder.tagged(words[3:]), finder)
        return _whether("", finder.tagged(words[1:]), finder)
    if opening(words, "auxiliary"):
        tokens = finder.tagged(words[1:])
        if tokens and tokens[0].role == "anything":  # "is anything written on it?"
            return _exists(tokens, finder)
        return _whether(words[0].casefold(), tokens, finder)
    if opening(words, "asking"):
        tokens = finder.tagged(words[1:])
        return _which(words[0].casefold(), tokens, finder) or _open(words[:1], tokens, finder)
    return _request(finder.tagged(words), finder, is_request)


def _request(tokens: Tokens, finder: SubjectFinder, is_request: bool) -> VisualQuestion | None:
    """ "Bring me the striped mug". A statement, such as "my mug is dirty", is a need."""
    start = next((n for n, t in enumerate(tokens) if t.role not in BEFORE_A_REQUEST), 0)
    is_led_in = tokens[start].role == "word" and any(
        t.role in ("article", "command")
        for t in takewhile(lambda t: t.role != "noun", tokens[start:])
    )
    if tokens[0].text.casefold().startswith("where") or (is_request and is_led_in):
        opens = ("article", "noun", *GENERIC)  # "where did I put the ...", "mind fetching the ..."
        start = next((n for n, t in enumerate(tokens) if t.role in opens), start)
    subject = finder.at(tokens, start)
    if subject is None or not (subject.is_here or subject.is_definite or subject.is_generic):
        return None
    verb = text_of(tokens[subject.end : subject.end + 1])
    return None if opening([verb], "auxiliary") else _search("find", tokens[start:], finder)


def _which(word: str, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Which bowl is empty?", "which of the mugs has a logo?" or "which is the wooden one?"."""
    opener = text_of(tokens[:2])
    if word == "which" and opener in ("of the", "is the"):
        tokens = tokens[1:]
    elif tokens and tokens[0].role in ("article", "id"):  # "tell me what the mug is made of"
        return None
    subject = finder.at(tokens, 0)
    is_choice = subject and (subject.is_here or subject.is_generic)
    return _search("find", tokens, finder) if is_choice and word in ("which", "what") else None


def _whether(verb: str, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Is the laptop open?". With no `verb`, the words are in the order of a statement."""
    of_all = bool(tokens) and tokens[0].role == "all"
    tokens = tokens[of_all and text_of(tokens[1:2]) in ("the", "my") :]
    first_or = next((at for at, token in enumerate(tokens) if token.role == "or"), len(tokens))
    subject = finder.at(tokens, 0, spare=1 + len(tokens) - first_or)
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
    return VisualQuestion("whether", subject, subject.caption, (test,), of_all=of_all)


def _exists(tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Is there a logo on the mug?" is about the mug, and "is there a Pepsi can?" is a search."""
    sought, holder = finder.at(tokens, 0), finder.first_whole(tokens, start=1)
    link = tokens[holder.start - 1].text.split()[0] if holder else ""  # "on the side of" is "on"
    link = "in" if link == "inside" else link
    is_own = sought and sought.is_here and not finder.is_feature(sought.head)
    if (
        holder is None
        or link not in ("on", "in")
        or (is_own and link == "on" and finder.is_furniture(holder.noun))
    ):
        return _search("exists", tokens, finder)
    sought_words = tokens[: holder.start]
    is_object = any(map(finder.is_object, sought_words)) and not has(sought_words, "text")
    if (is_object and finder.is_furniture(holder.noun)) or has(tokens, "invisible"):
        return None
    if link == "in" and sought and not sought.noun and not sought.looks:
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
        if any(t.role == "intent" or t.text in ("color", "colour") for t in rest):
            return found  # "what colour is the text?"
        is_plain = not any(t.role in ("quality", "most", "place") for t in rest)
        return replace(found, form="text", question=prompt("text") if is_plain else found.question)
    is_held = finder.is_furniture(subject.noun) and any(map(finder.is_object, rest))
    if text_of(after).startswith("made "):  # "what is the top of the table made of?"
        return found
    if is_held or any(token.role in ("place", "most", "wish", "viewer") for token in rest):
        return None
    is_seen = has(after, "describing") or any(
        t.role == "word" or finder.is_feature(t) for t in rest
    )
    if is_seen and not others:
        return found
    # "What fruit is in the bowl?" needs a look only if the map has nothing there.
    link = before[-1].value if before else ""
    if link not in ("in", "on") or finder.is_furniture(subject.noun) or not subject.is_here:
        return None
    return replace(found, form="contents" if link == "in" and not others else "what", yields=True)


def _is_of_one_object(rest: Tokens, after: Tokens, finder: SubjectFinder) -> bool:
    """Whether one object's picture could answer what is said around the subject."""
    goes_on = any(t.role in ("and", "that", "id", "article") or finder.is_mapped(t) for t in after)
    others = ("wish", "id") if has(rest, "text") else ("intent", "wish", "id")
    is_other = any(token.role in others for token in rest)
    return not (goes_on or is_other or is_beyond_a_picture(rest))


def _search(form: Form, tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "The mug with the logo", or after "which" or "how many", "bowls are empty"."""
    subject = finder.at(tokens, 0)
    if subject is None or subject.head.role == "id" or finder.is_feature(subject.head):
        return None
    subject, rest = finder.with_last_place(subject, tokens[subject.end :])
    rest = [t for t in rest if t.role != "filler" or t.text in ("up", "down", "out")]
    if text_of(rest).casefold() in ("is", "are", "is it"):
        rest = []
    if has(subject.looks, "invisible"):
        return None
    looks = subject.looks
    if finder.is_furniture(subject.noun) and text_of(looks).casefold() == "empty":
        return None  # nothing is on it
    is_generic = subject.is_generic
    is_named = bool(looks) or subject.head.role == "word"
    unlisted = text_of([t for t in (*looks, subject.head) if t.role == "word"])
    tests = [
        Test(prompt("kind", indefinite(subject.phrase)), subject.phrase, brand=unlisted)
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
    is_described = (
        subject.is_definite
        or any(opening(token.text.split(), "describing") for token in rest[:2])
        or "with" in {token.value for token in rest}
    )
    is_need = is_generic and not (is_described or any(test.printed for test in tests))
    yields = is_need or not (subject.is_here or is_generic or looks)
    return VisualQuestion(form, subject, caption, tuple(tests), yields=yields) if tests else None
