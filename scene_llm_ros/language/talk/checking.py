"""Checking the model's text against the memory, and repairing or dropping what is false."""

import re
from dataclasses import dataclass, field
from itertools import count

from scene_llm_ros.language.spatial.appearance import basic_color
from scene_llm_ros.language.talk.claims import PLACES, FactChecker
from scene_llm_ros.language.talk.notes import Notes, name_of
from scene_llm_ros.language.talk.statements import ASIDE, STEP, Statement, statements, subjects_of
from scene_llm_ros.language.talk.uses import uses_of
from scene_llm_ros.language.text.room_names import kind_of
from scene_llm_ros.memory.objects import SceneObject, id_token
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import load_words, singular, singular_phrase, split_words

SENTENCE = re.compile(r"(?:\d+\. )?\S.*?[.:](?= |$)")
MENTION = re.compile(r"(?i:\b(the|an?) ((?:(?!the |an? )[\w']+ ){1,6}))?<OBJ(\d+)>")
REPEATED_NAME = re.compile(r"(?<= )(\w+(?: \w+){0,2}) (?=the \1 <OBJ)")  # on shelf the shelf


@dataclass
class Checked:
    text: str = ""
    named: list[SceneObject] = field(default_factory=list)
    """The objects that the text still mentions."""
    stated: int = 0
    """How many IDs, labels, colours, relations and counts the model gave."""
    false: list[str] = field(default_factory=list)


def check(draft: str, notes: Notes, facts: FactChecker) -> Checked:
    """An unfinished sentence is dropped, and so is one that is repeated."""
    checker, kept, numbers = _Checker(notes, facts), dict[str, str](), count(1)
    draft = REPEATED_NAME.sub("", " ".join(draft.replace("@", "").split()))
    for sentence in SENTENCE.findall(draft):
        if text := checker.sentence(sentence):
            kept.setdefault(STEP.sub("", text), text)
    texts = (STEP.sub(lambda _: f"{next(numbers)}. ", text) for text in kept.values())
    checker.result.text = " ".join(texts)
    return checker.result


class _Checker:
    def __init__(self, notes: Notes, facts: FactChecker) -> None:
        self._notes, self._facts, self.result = notes, facts, Checked()
        self._given = {singular(word) for word in split_words(str(notes))}
        self._subjects: list[SceneObject] = []
        self._mentions: list[tuple[SceneObject | None, str]] = []

    def sentence(self, text: str) -> str:
        """Empty if it cannot be made true."""
        self._mentions = []
        template = MENTION.sub(self._mention, text)
        entries = [entry for entry, _ in self._mentions if entry]
        if len(entries) < len(self._mentions) or not self._has_known_words(template):
            return ""
        for statement in reversed(list(statements(template))):
            words = self._true_words(statement, entries)
            start, end = statement.span
            if not self._judge(words == statement.words, f"{statement.words}, in: {text}"):
                asides = (a.span() for a in ASIDE.finditer(template) if a.start() < start < a.end())
                start, end = (start, end) if words else next(asides, (0, len(template)))
                template = template[:start] + words + template[end:]
        self._subjects = [entries[n] for n in subjects_of(template)] or self._subjects
        self.result.named += [entries[int(n)] for n in re.findall(r"@(\d+)", template)]
        return re.sub(r"@(\d+)", lambda match: self._mentions[int(match[1])][1], template).strip()

    def _judge(self, is_true: bool, what: str) -> bool:
        self.result.stated += 1
        self.result.false += [what] * (not is_true)
        return is_true

    def _mention(self, match: re.Match[str]) -> str:
        """Stores the mention's corrected wording, and returns a placeholder for it."""
        layout, facts, (article, said, key) = self._facts.layout, self._facts, match.groups()
        entry = layout.entries[layout.row_of[int(key)]] if int(key) in layout.row_of else None
        text = ""
        if self._judge(entry is not None, match[0]) and entry:
            first, _, rest = (said := (said or "").strip().lower()).partition(" ")
            is_colored = first in color_words() and rest and not facts.is_called(entry, said)
            color, noun = (first, rest) if is_colored else ("", said)
            if color and not self._judge(facts.has_color(entry, color_words()[color]), match[0]):
                color = basic_color(entry)
            if not (noun and self._judge(facts.is_called(entry, noun), match[0])):
                noun = name_of(entry)
            noun = entry.name if entry.name and noun == name_of(entry) else noun
            name = f"{color} {noun}".strip()
            if article and article.lower() != "the":
                article = article[0] + "n" * (name[0] in "aeiou")
            text = f"{article or 'the'} {name} {id_token(entry.id)}"
        self._mentions.append((entry, text))
        return f"@{len(self._mentions) - 1}"

    def _has_known_words(self, template: str) -> bool:
        """A thing or a colour that is in neither the notes nor a checked claim is invented."""
        words = {singular(word) for word in split_words(template) if not word.isdecimal()}
        unknown_words = words - self._given - set(map(singular, load_words("talk")["own_words"]))
        claimed = (statement.words for statement in statements(template))
        unknown_words -= {singular(word) for text in claimed for word in split_words(text)}
        return not unknown_words or self._judge(
            False, f"{' '.join(sorted(unknown_words))}, in: {template}"
        )

    def _true_words(self, statement: Statement, entries: list[SceneObject]) -> str:
        """The statement's words if it is true, corrected words if there are any, or else empty."""
        facts, words, among = self._facts, statement.words, self._notes.among
        subjects = [entries[n] for n in statement.subjects] or self._subjects
        marks = [entries[n] for n in statement.marks]
        if statement.kind == "place":
            pairs = [(own, mark) for own in subjects for mark in marks]
            fits = (c for c in (words, *PLACES) if all(facts.lies(a, c, b) for a, b in pairs))
            found = next(fits, "") if pairs else ""
            return found if found == words or words != "holds" else ""
        if statement.kind == "count":
            noun = words.partition(" ")[2]
            same = [e for e in among if singular_phrase(noun) in ("object", _noun(e))]
            return f"{len(same)} {noun}" if same else ""
        return words if self._holds(statement, subjects, marks) else ""

    def _holds(
        self, statement: Statement, subjects: list[SceneObject], marks: list[SceneObject]
    ) -> bool:
        facts, words, among = self._facts, statement.words, self._notes.among
        if statement.kind == "rank":
            return subjects == [facts.ranked(words, among, *marks)]
        if statement.kind == "use":
            uses = (uses_of(entry, facts.layout.vocabulary) for entry in subjects)
            return bool(subjects) and all(words in own for own in uses)
        if statement.kind == "lack":
            nouns = map(singular_phrase, re.split(r" (?:or|and no) ", words))
            return not facts.layout.called(*nouns).any()
        if statement.kind == "all":
            kinds = {said: kind for kind, said in load_words("talk")["kinds"].items()}
            if words in color_words():
                return all(facts.has_color(entry, color_words()[words]) for entry in among)
            return all(facts.is_called(entry, kinds.get(words, words)) for entry in among)
        rooms = ({" ".join(split_words(e.room)), kind_of(e.room)} for e in subjects or among)
        return all(words in own for own in rooms)


def _noun(entry: SceneObject) -> str:
    return singular_phrase(name_of(entry))
