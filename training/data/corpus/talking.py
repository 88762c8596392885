"""Lessons in talking: notes about a simulated scene, each with the text that says the same."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random

from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk import choices, plans, portraits
from scene_llm_ros.language.talk.claims import RANKS, FactChecker
from scene_llm_ros.language.talk.notes import Note, Notes, called
from scene_llm_ros.language.talk.uses import uses_of
from scene_llm_ros.language.text.sentences import in_series, is_plural, with_article
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import load_words
from training.data.corpus.corpus import Corpus

TOPICS = ("object", "scene", "summary", "choice", "plan")
CHORES_TRIED = 3  # the one with the most steps is taken, since most suit no one room


@dataclass(frozen=True)
class Passage:
    notes: Notes
    text: str


class Talks:
    def __init__(self, corpus: Corpus, indexer: Indexer) -> None:
        self._corpus, self._indexer = corpus, indexer

    def lesson(self, seed: str, count: int, tasks: Mapping[str, float]) -> list[Passage]:
        random = Random(f"talk {seed}")
        snapshot = self._corpus.scene(seed).sighting.snapshot
        truth = FactChecker(self._indexer.search(snapshot))
        entries = [truth.layout.entries[row] for row in truth.layout.objects]
        topics = random.choices(list(tasks), list(tasks.values()), k=count)
        drawn = (_draw(topic, entries, truth, random) for topic in topics)
        return [Passage(notes, worded(notes)) for notes in drawn]


def _draw(topic: str, entries: list[SceneObject], truth: FactChecker, random: Random) -> Notes:
    def some(*counts: int) -> list[SceneObject]:
        return random.sample(entries, min(random.choice(counts), len(entries)))

    if topic == "scene":  # of a part, too, so that one scene gives many
        room = random.choice([None, random.choice(entries).room])
        own = [entry for entry in entries if room in (None, entry.room)]
        return portraits.of_scene(own if room else some(len(own), len(own), 12, 4), truth)
    if topic == "summary":
        first = random.choice(entries)
        like = [entry for entry in entries if entry.label == first.label][:6]
        chosen = like if random.random() < 0.2 and len(like) > 1 else some(2, 2, 3, 3, 4, 5, 7)
        return portraits.of_several(chosen, truth)
    if topic == "choice":
        return choices.of_choice(options := some(2, 3, 4), _choice(options, truth, random), truth)
    if topic == "plan":
        return _plan(some(1, 2, 2), truth, random)
    return portraits.of_object(random.choice(entries), truth)


def _choice(options: list[SceneObject], truth: FactChecker, random: Random) -> choices.Choice:
    draw, first = random.random(), options[0]
    if draw < 0.5:
        claim = random.choice([*load_words("talk")["ranks"], "closest to", "farthest from"])
        others = [entry for entry in truth.layout.entries if entry not in options and entry.id >= 0]
        marks = (random.choice(others),) if RANKS[claim][0] == "distance" else ()
        if marks and truth.search.asker is not None and random.random() < 0.5:
            return truth.ranked(claim, options), [Note("most", f"{claim} you")]
        return truth.ranked(claim, options, *marks), [Note("most", claim, marks=marks)]
    if draw < 0.8 and (uses := uses_of(first, truth.layout.vocabulary)):
        return first, [Note("use", random.choice(uses))]
    return (first if draw < 0.93 else None), []


def _plan(named: list[SceneObject], truth: FactChecker, random: Random) -> Notes:
    draw, vocabulary = random.random(), truth.layout.vocabulary
    if draw < 0.25:
        means = [(e, random.choice(uses_of(e, vocabulary) or [""])) for e in named]
        return plans.of_means(means * (draw > 0.03), truth)
    if draw < 0.4:
        verbs = random.choice(list(load_words("chores")["handling"].values()))["verbs"]
        if chore := plans.handling(verbs[0], named):
            return plans.of_handling(chore, named, truth)
    chores = random.sample(list(plans.chores().values()), random.randint(1, CHORES_TRIED))
    return max(
        (plans.of_chore(chore, [], truth) for chore in chores), key=lambda n: len(n.subjects)
    )


def worded(notes: Notes) -> str:
    return " ".join(text[0].upper() + text[1:] for text in _sentences(notes))


def _sentences(notes: Notes) -> Iterator[str]:
    waiting, numbers, it_is = list(notes.notes), count(1), "it is"

    def take(*forms: str) -> Note | None:
        return waiting.pop(0) if waiting and waiting[0].form in forms else None

    while waiting:
        note = waiting.pop(0)
        many = len(note.things) > 1 or any(map(is_plural, note.things))
        verb, who, words = "are" if many else "is", _the(note.things, colored=True), note.words
        it_is = f"{'they' if many else 'it'} {verb}" if note.things else it_is
        match note.form:
            case "this" if notes.topic != "object":
                yield f"there {verb} {who}."
            case "this":
                name = called(note.things[0], colored=True)
                yield f"these are the {name}." if many else f"this is {_a(name)}."
            case "place" if words == "holds":
                yield f"{who or 'it'} holds {_the(note.marks)}."
            case "place":
                yield f"{f'{who} {verb}' if who else it_is} {words} {_the(note.marks)}."
            case "most" if note.things:
                yield f"the {words} is {_the(note.things)}."
            case "most" if " " in words:
                yield f"{it_is} the one {words} {_the(note.marks)}".strip() + "."
            case "most":
                yield f"{it_is} the {words} one."
            case "pick":
                yield f"I would choose {who}." if who else "none of them fits."
            case "use":
                yield f"{it_is.split()[0]} can be used to {words}."
            case "all":
                yield f"they are {'both' if len(notes.subjects) == 2 else 'all'} {words}."
            case "room" if notes.topic == "scene" and not who:
                name = words if words[-1].isdecimal() else _a(words)
                yield f"this is {name} with {_counts(take('count'), take('count'))}."
            case "room":
                yield f"{f'{who} {verb}' if who else it_is} in {with_article(words)}."
            case "count":
                yield f"I have seen {_counts(note, take('count'))}."
            case "goal":
                yield f"to {words}:"
            case "step":
                order = words.format(*(_the([thing]) for thing in note.things))
                if place := take("place"):
                    order += f", which is {place.words} {_the(place.marks)}"
                yield f"{next(numbers)}. {order[0].upper()}{order[1:]}."
            case "lack" if words:
                nouns = " or ".join(own.words for own in (note, take("lack")) if own)
                yield f"I have seen no {nouns}."
            case "lack":
                yield "I have seen nothing to do that with."


def _the(entries: Sequence[SceneObject], colored: bool = False) -> str:
    return in_series([f"the {called(entry, colored)}" for entry in entries]) if entries else ""


def _a(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _counts(*notes: Note | None) -> str:
    return ", among them ".join(note.words for note in notes if note)
