"""Putting a meaning into words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from scene_llm_ros.language.text.room_names import room_words
from scene_llm_ros.language.tokens.reading import Reading
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import load_words, plural
from training.data.corpus.marks import marked, roughened, unmarked
from training.data.corpus.meaning import Clause, Meaning, Mention
from training.data.corpus.templates import pick, wordings

STATEMENT = re.compile(r"(i|i'\w+|my|the|it|it's|there|this|these|we|our|some\w+|a|an|no\w*)\b")
BARE_FORMS = {"find": "find_bare", "count": "count_things", "exists": "exists_things"}
STYLES = {"phrase": 6, "before": 5, "attached": 1.5, "sentence": 1.5, "around": 1}
ASKS = ("count", "exists", "what", "color", "side", "room")


class Worder:
    def __init__(self, random: Random, held_out: bool, chatty: Sequence[str]) -> None:
        """`chatty` are further frames, with {D}, that ask for a thing in a roundabout way."""
        self._random, self._held_out, self._chatty = random, held_out, chatty
        self._lists = partial(wordings, held_out=held_out)

    def __call__(self, meaning: Meaning) -> tuple[str, Reading]:
        random = self._random
        text, viewed = self._request(meaning)
        if meaning.room:
            names = [" ".join(key) for key, kind in room_words().items() if kind == meaning.room]
            name = random.choice(names) if random.random() < 0.3 else meaning.room
            text = self._frame("in_room", Q=text, R=marked(name, "room"))
        if not viewed:
            text = self._seen_from(meaning, text)
        if random.random() < 0.08:
            text = f"{self._filler('opener')} {text}"
        if random.random() < 0.05:
            text = f"{text} {self._filler('closer')}"
        asks = meaning.form in ASKS or text.startswith(("wh", "can ", "could ", "how "))
        end = random.choice(("", "?", "?") if asks else ("", "."))
        return unmarked(roughened(text, random) + end, meaning)

    def _request(self, meaning: Meaning) -> tuple[str, bool]:
        """And whether it already says what is faced."""
        random, form, target, clauses = self._random, meaning.form, meaning.target, meaning.clauses
        if form == "need":
            key = "need_statement" if STATEMENT.match(meaning.need.lower()) else "need_verb"
            whole = meaning.answers is None
            return meaning.need if whole else self._frame(key, N=meaning.need.lower()), False
        inverted = f"{form}_{clauses[0].name}" if clauses else ""
        if target is None and inverted in self._lists("frames") and random.random() < 0.4:
            mark = self._mention(clauses[0].marks[0], "the", clauses[0].name)
            return self._frame(inverted, L=mark), False
        if target is None:
            predicates = " and ".join(self._said(clause, ("phrase",))[1] for clause in clauses)
            return self._frame(BARE_FORMS.get(form, form), P=predicates), False
        if target.noun.startswith("<"):
            text = self._frame(form, D=marked(target.noun, "target"))
            return re.sub(r"\b(the|a|my|our) <", "<", text), False
        if form == "exists" and target.color and not clauses and random.random() < 0.5:
            noun = self._noun(target.noun, several=False, parts=("target",))
            return self._frame("color_check", T=noun, C=self._color(target.color, "color")), False
        sides = [c for c in clauses if c.name in ("left", "right") and not c.of_rival]
        plain = len(sides) == len(clauses) == 1 and not (meaning.stood or meaning.faced)
        if form == "find" and plain and random.random() < 0.3:
            mark = self._mention(sides[0].marks[0], "the", sides[0].name, "faced")
            noun = self._colored(target, several=False)
            return self._frame("facing_front", T=noun, L=mark, S=sides[0].name), True
        return self._described(meaning, target)

    def _described(self, meaning: Meaning, target: Mention) -> tuple[str, bool]:
        random, form = self._random, meaning.form
        said: dict[str, list[str]] = {style: [] for style in (*STYLES, "rejected")}
        for clause in meaning.clauses:
            styles = [s for s in STYLES if form == "find" or s not in ("sentence", "around")]
            style, text = self._said(clause, [s for s in styles if s != "around" or not said[s]])
            said[style].append(text)
        if target.color and form == "find" and random.random() < 0.2:
            wording = self._pick(self._lists("traits")["color"]["phrase"])
            said["phrase"].append(wording.replace("{C}", self._color(target.color, "color")))
            target = replace(target, color="")
        if form == "find":
            self._embellish(said)

        def noun(several: bool) -> str:
            text = " ".join([*said["before"], self._colored(target, several)])
            return said["around"][0].replace("{T}", text) if said["around"] else text

        phrases, later = said["phrase"], said["sentence"] + said["rejected"]
        while len(phrases) > 1 and form == "find" and random.random() < 0.55:
            follow = self._filler("follow").replace("{P}", phrases.pop())
            again = random.random() < 0.25
            later.insert(
                0, re.sub(r"^it\b(?!')", f"the {target.noun}", follow) if again else follow
            )
        predicate = f" {self._filler('also')} ".join(phrases)
        split = f"{form}_split" in self._lists("frames") and random.random() < 0.4
        viewed = False
        if predicate and split and not (said["attached"] or said["around"]):
            sided = any(c.name.endswith(("most", "_left", "_right")) for c in meaning.clauses)
            viewed = sided and form == "find" and not (meaning.faced or meaning.stood)
            viewed = viewed and random.random() < 0.6
            key = "facing_targets" if viewed else f"{form}_split"
            text = self._frame(key, T=noun(False), Ts=noun(True), P=predicate)
        else:
            links = [self._filler(key) * (random.random() < 0.3) for key in ("link", "links")]
            if predicate.startswith("the ") or len(predicate.split()) == 1:
                links = ["that is", "that are"]
            one, several = (
                " ".join([noun(many), *said["attached"], links[many] * bool(predicate), predicate])
                for many in (False, True)
            )
            text = self._asked(meaning, one, several)
        return " . ".join([text, *later]), viewed

    def _asked(self, meaning: Meaning, one: str, several: str) -> str:
        random, form = self._random, meaning.form
        if form == "color" and random.random() < 0.2:
            other = random.choice([c for c in load_words("colors") if c != meaning.short])
            first, second = random.sample([meaning.short, other], 2)
            return self._frame("color_either", D=one, C=first, C2=second)
        if form == "find" and self._chatty and random.random() < (0.03 if meaning.clauses else 0.3):
            return random.choice(self._chatty).replace("{D}", one)
        # One object may be a plural, as "the kitchen cabinets closest to the door" are.
        singled = form == "find" and any(c.name.endswith(("est", "most")) for c in meaning.clauses)
        return self._frame(
            form, D=several if singled and random.random() < 0.08 else one, Ds=several
        )

    def _embellish(self, said: dict[str, list[str]]) -> None:
        """People add what cannot be checked."""
        for style, key, chance in (
            ("before", "adjective", 0.1),
            ("attached", "attached_aside", 0.04),
            ("sentence", "aside", 0.06),
        ):
            if self._random.random() < chance:
                said[style].append(self._filler(key))

    def _said(self, clause: Clause, styles: Sequence[str]) -> tuple[str, str]:
        """A style, and the clause in it."""
        lists = self._lists("relations" if clause.marks else "traits")[
            clause.said_as or clause.name
        ]
        styles = [s for s in (["phrase"] if clause.of_rival else styles) if s in lists] or [
            "attached"
        ]
        (style,) = self._random.choices(styles, [STYLES[style] for style in styles])
        text = self._pick(lists[style])
        for mark, keys in zip(clause.marks, (("L", "aL", "Ls"), ("L2",)), strict=False):
            for key in (key for key in keys if f"{{{key}}}" in text):
                article = {"aL": "a", "Ls": ""}.get(key, "the")
                words = self._mention(mark, article, clause.name)
                if clause.name in ("near", "nearest", "on") and self._random.random() < 0.06:
                    words = self._filler("part").replace("{L}", words)
                text = text.replace(f"{{{key}}}", words + self._aside(text.endswith(f"{key}}}")))
        if clause.of_rival:
            return "rejected", self._filler("rejected").replace("{P}", text)
        return style, text

    def _aside(self, at_the_end: bool) -> str:
        wanted = at_the_end and self._random.random() < 0.03
        return f" {self._filler('attached_aside')}" if wanted else ""

    def _seen_from(self, meaning: Meaning, text: str) -> str:
        faced = meaning.faced and self._mention(meaning.faced, "the", "faced")
        stood = meaning.stood and self._mention(meaning.stood, "the", "stood")
        if faced and stood:
            return f"{self._frame('standing', L=stood, L2=faced)} . {text}"
        if faced or stood:
            return self._frame("facing" if faced else "back_to", Q=text, L=faced or stood or "")
        if any(c.name.endswith("most") for c in meaning.clauses) and self._random.random() < 0.15:
            return self._frame("facing_them", Q=text)
        return text

    def _mention(self, mention: Mention, article: str, *parts: str) -> str:
        if mention.noun.startswith("<"):
            return marked(mention.noun, *parts)
        random, words = self._random, []
        if mention.several and article:
            article = random.choice(("the", "the", "the two", "two", "some", "the row of"))
        if random.random() < 0.1:
            traits = self._lists("traits")
            sizes = traits[random.choice(("largest", "smallest", "tallest", "longest"))]["before"]
            words.append(self._filler("adjective") if random.random() < 0.6 else self._pick(sizes))
        words += [self._color(mention.color)] if mention.color else []
        return " ".join([article, *words, self._noun(mention.noun, mention.several, parts)])

    def _colored(self, target: Mention, several: bool) -> str:
        noun = self._noun(target.noun, several, ("target",))
        if not target.color:
            return noun
        plain = self._random.random() < 0.7
        wording = "{C}" if plain else self._pick(self._lists("traits")["color"]["before"])
        return f"{wording.replace('{C}', self._color(target.color, 'color'))} {noun}"

    def _noun(self, noun: str, several: bool, parts: Sequence[str]) -> str:
        unlisted = self._lists("fillers").get("unlisted", {}).get(noun)
        if unlisted and self._random.random() < 0.04:
            noun = self._random.choice(unlisted)
        return marked(plural(noun) if several else noun, *parts)

    def _color(self, color: str, *parts: str) -> str:
        words = [word for word, basic in color_words().items() if basic == color]
        return marked(self._random.choice(words) if self._random.random() < 0.25 else color, *parts)

    def _frame(self, key: str, **fields: str) -> str:
        return self._pick(self._lists("frames")[key]).format(**fields)

    def _filler(self, key: str) -> str:
        return self._pick(self._lists("fillers")[key])

    def _pick(self, entries: list[str]) -> str:
        return pick(entries, self._held_out, self._random)
