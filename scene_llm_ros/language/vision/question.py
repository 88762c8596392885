"""Reading a question that needs a look: which objects it is about, and what to ask the model."""

from dataclasses import dataclass, replace
from typing import Literal

from scene_llm_ros.language.text.lexer import Token
from scene_llm_ros.language.vision.subjects import GENERIC, Subject, SubjectFinder
from scene_llm_ros.language.vision.tagging import Tokens, has, listed, opening, text_of, words_in
from scene_llm_ros.vocabulary.words import load_words, split_words

MOST_WORDS = 30  # a longer text describes a place, which is the grammar's work
THING = "{thing}"  # stands for the subject in what the model is asked
SINGULAR = {"are": "is", "were": "was", "do": "does", "have": "has"}
BEFORE_A_REQUEST = ("command", "filler", "that", "copula", "viewer", "link", "all")

Form = Literal["whether", "either", "what", "text", "contents", "find", "count", "exists"]


@dataclass(frozen=True)
class Test:
    """A yes-or-no question about one object."""

    question: str
    said: str = ""
    """The asker's words for it."""
    negated: bool = False
    printed: str = ""
    """The words, if it asks whether they are printed on the object."""
    brand: str = ""
    """Words of its name that are no listed noun. If they are printed on it, it is such a thing."""


@dataclass(frozen=True)
class VisualQuestion:
    form: Form
    subject: Subject
    caption: str
    """The subject with all that is said of its looks, to shortlist by."""
    tests: tuple[Test, ...] = ()
    """What a found object must pass, or what is asked, or the sides of a choice."""
    question: str = ""
    """For an open answer."""
    yields: bool = False
    """If the grammar finds objects for it, that answer stands."""

    @property
    def is_of_state(self) -> bool:
        """Whether the answer may change from one minute to the next."""
        asked = " ".join([self.question, *(test.question for test in self.tests)])
        words = split_words(asked)
        return (
            self.form == "contents"
            or words[-1:] == ["on"]
            or not listed("changing").isdisjoint(words)
        )

    @property
    def needs_detail(self) -> bool:
        """Whether the model is to read print or find words, and not only say yes or no."""
        return not self.tests or any(test.printed for test in self.tests)


def prompt(name: str, words: str = "") -> str:
    return str(load_words("visual")["prompt"][name]).replace("{words}", words)


def read_visual(question: str, finder: SubjectFinder) -> VisualQuestion | None:
    """None if names and geometry can settle it, or if no picture could."""
    words = words_in(question)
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
        subject = _first_whole(tokens, finder) or subject
    before, after = tokens[: subject.start], tokens[subject.end :]
    if not _needs_a_look([*before, *after], subject, finder, verb in ("has", "have")):
        return None
    if not verb and after and after[0].role == "copula":
        verb, after = after[0].text, after[1:]
    verb = SINGULAR.get(verb, verb) or "does"
    lead = " ".join(filter(None, [verb.capitalize(), text_of(before), f"the {THING}"]))
    if sides := _sides(after):
        tests = tuple(Test(f"{lead} {text}?", said) for text, said in sides)
        return VisualQuestion("either", subject, subject.phrase, tests)
    negated = any(token.role == "not" for token in after[:1])
    after = after[negated:]
    test = Test(f"{lead} {text_of(after)}".strip() + "?", text_of(after), negated, _quoted(after))
    return VisualQuestion("whether", subject, subject.phrase, (test,))


def _exists(tokens: Tokens, finder: SubjectFinder) -> VisualQuestion | None:
    """ "Is there a logo on the mug?" is about the mug, and "is there a Pepsi can?" is a search."""
    sought, holder = finder.at(tokens, 0), _first_whole(tokens, finder, start=1)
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
    subject = _first_whole(tokens, finder)
    if subject is None and has(tokens, "text"):
        subject = finder.at(tokens, 0)
    subject = subject or next(finder.definite(tokens), None)
    if subject is None:
        return None
    before, after = list(tokens[: subject.start]), tokens[subject.end :]
    rest = [*before, *after]
    if not _is_of_one_object(rest, after, finder):
        return None
    if before and before[-1].role != "noun":  # the model is shown one object
        before[-1] = replace(before[-1], text=SINGULAR.get(before[-1].text, before[-1].text))
    asked = " ".join(filter(None, [*lead, text_of(before), f"the {THING}", text_of(after)]))
    found = VisualQuestion(
        "what", subject, subject.phrase, question=f"{asked[0].upper()}{asked[1:]}?"
    )
    others = [t for t in rest if t.role in ("noun", *GENERIC) and not finder.is_feature(t)]
    if lead[0].casefold() == "read" or has(rest, "text"):
        is_plain = not any(t.role in ("quality", "most", "place") for t in rest)
        return replace(found, form="text", question=prompt("text") if is_plain else found.question)
    is_held = finder.is_furniture(subject.noun) and any(map(finder.is_object, rest))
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
    return not (goes_on or is_other or _is_beyond_a_picture(rest))


def _is_beyond_a_picture(tokens: Tokens) -> bool:
    relates = any(t.role == "relation" and t.value not in ("on", "in", "with") for t in tokens)
    return relates or has(tokens, "invisible") or has(tokens, "elsewhere")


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
    if _needs_a_look(rest, subject, finder, False):
        if (test := _condition(rest)) is None:
            return None
        tests.append(test)
        caption = caption if test.negated else _captioned(caption, rest)
    elif any(token.role == "word" for token in rest) or (rest and not subject.is_here):
        return None
    else:
        subject = replace(subject, placing=(*subject.placing, *rest))
    is_need = is_generic and not (
        rest and ((tests and tests[-1].printed) or "with" in {t.value for t in rest})
    )
    yields = is_need or not (subject.is_here or is_generic or looks)
    return VisualQuestion(form, subject, caption, tuple(tests), yields=yields) if tests else None


def _condition(tokens: Tokens) -> Test | None:
    """From what follows a noun: "with a handle", "that is empty", "says tomato"."""
    tokens = tokens[tokens[0].role == "that" :]
    negated = any(token.role in ("not", "without") for token in tokens[:2])
    kept = [token for token in tokens if token.role != "not"]
    if not kept:
        return None
    verb, words = kept[0], text_of(kept[1:])
    if printed := _quoted(kept):
        return Test(prompt("says", printed), text_of(tokens), negated, printed)
    if verb.value == "with" or verb.role == "without":
        return Test(prompt("has", words), text_of(tokens), negated)
    if verb.role == "copula":
        return Test(prompt("is", words), text_of(tokens), negated)
    if verb.text == "of":
        return Test(prompt("kind", f"a {THING} of {words}"), text_of(tokens), brand=words)
    if opening(text_of(kept).split(), "describing"):
        is_finite = verb.text.endswith("s")
        asked = (
            prompt("kind", f"a {THING} that {text_of(kept)}")
            if is_finite
            else prompt("is", text_of(kept))
        )
        return Test(asked, text_of(tokens), negated)
    return None


def _needs_a_look(rest: Tokens, subject: Subject, finder: SubjectFinder, having: bool) -> bool:
    """Whether what is said of the subject goes beyond colour, size, place and other objects."""
    if _quoted(rest):
        return True
    if not rest or _is_beyond_a_picture(rest) or _first_whole(rest, finder):
        return False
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
        or (
            token.role == "noun"
            and not related
            and not (is_furniture and having and finder.is_mapped(token))
        )
        for token in rest
    )


def _first_whole(tokens: Tokens, finder: SubjectFinder, start: int = 0) -> Subject | None:
    """The first definite phrase that names an object of the scene."""
    wholes = (own for own in finder.definite(tokens, start) if not finder.is_feature(own.head))
    return next((own for own in wholes if own.is_here), None)


def _quoted(tokens: Tokens) -> str:
    """The words that are said to be printed: "that says Original on it" gives "Original"."""
    words = text_of(tokens).split()
    for start in range(len(words)):
        if count := opening(words[start:], "quoting"):
            quoted = " ".join(words[start + count :]).removesuffix(" on it").strip("\"'")
            return quoted * (quoted.casefold() not in ("anything", "something"))
    plain = [word.casefold() for word in words]
    ends = [at for at, word in enumerate(plain) if word in ("written", "printed") and at > 1]
    return " ".join(words[1 : ends[0]]).strip("\"'") if ends else ""


def _sides(tokens: Tokens) -> list[tuple[str, str]]:
    """Of "made of wood or metal": each side in full, and its own words."""
    cuts = [at for at, token in enumerate(tokens) if token.role == "or"]
    if len(cuts) != 1 or text_of(tokens[cuts[0] + 1 :]) in ("not", ""):
        return []
    first, second = tokens[: cuts[0]], tokens[cuts[0] + 1 :]
    shared = first[: first[0].text.startswith("made ") or first[0].value == "with"] if first else ()
    sides = (first[len(shared) :], second[text_of(second[:1]) == text_of(shared) :])
    return [
        (text_of([*shared, *side]), text_of([t for t in side if t.role != "article"]))
        for side in sides
    ]


def _captioned(phrase: str, clause: Tokens) -> str:
    """ "Bowl" and "that is empty" give "empty bowl"."""
    verb, *rest = clause[clause[0].role == "that" :]
    if verb.role == "copula" and len(rest) == 1:
        return f"{text_of(rest)} {phrase}"
    link = f"that {verb.text}" if verb.role == "copula" or verb.text.endswith("s") else verb.text
    return f"{phrase} {'with' if verb.value == 'with' else link} {text_of(rest)}"


def _indefinite(phrase: str) -> str:
    return f"{'an' if phrase[0].casefold() in 'aeiou' else 'a'} {phrase}"
