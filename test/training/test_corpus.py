"""The generated questions: their answers are true, and the held-out half is really held out."""

from collections import Counter

import numpy as np
import pytest

from scene_llm_ros.language.text.lexer import words_of
from scene_llm_ros.language.tokens.reading import RELATIONS, TRAITS
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import singular
from training.data.bank.looks import load_bank
from training.data.corpus.asking import TASKS
from training.data.corpus.corpus import Corpus
from training.data.corpus.templates import wordings

EVEN = dict.fromkeys(TASKS, 1) | {"one": 4}


@pytest.fixture(scope="module")
def corpora():
    bank = load_bank(ModelSettings(), limit=8)
    return [Corpus(load_vocabulary(), bank, held_out, 100) for held_out in (False, True)]


@pytest.fixture(scope="module")
def lessons(corpora):
    return [corpora[0].lesson(str(seed), 50, EVEN) for seed in range(16)]


def plain(lessons, name):
    """The questions whose one condition is `name`, with its landmarks and the target's like."""
    for lesson in lessons:
        props = lesson.world.props
        for meaning in (example.meaning for example in lesson.examples):
            if [clause.name for clause in meaning.clauses] != [name] or not meaning.answers:
                continue
            marks = meaning.clauses[0].marks
            if meaning.many or meaning.room or not meaning.target or meaning.target.color:
                continue
            like = [prop for prop in props if prop.label == meaning.target.noun]
            named = [prop for prop in props if marks and prop.label == marks[0].noun]
            target = props[meaning.answers[0]]
            if target in like and len(like) > 1 and (not marks or len(named) == 1):
                yield target, like, named


def test_a_seed_gives_one_lesson(corpora):
    first, again, other = (corpora[0].lesson(seed, 12, EVEN) for seed in "aab")
    texts = [[example.text for example in lesson.examples] for lesson in (first, again, other)]
    assert texts[0] == texts[1] != texts[2]


@pytest.mark.parametrize(("name", "choose"), [("nearest", min), ("farthest", max)])
def test_distances_pick_the_answer(lessons, name, choose):
    cases = list(plain(lessons, name))
    right = [
        target is choose(like, key=lambda prop: np.linalg.norm(prop.center - mark.center))
        for target, like, (mark,) in cases
    ]
    assert len(cases) >= 5 and all(right)


def test_what_is_on_something_lies_over_it(lessons):
    cases = [(target, mark) for target, _, (mark,) in plain(lessons, "on") if not mark.landmark]
    assert cases
    for target, mark in cases:
        assert target.bottom > mark.bottom
        assert (np.abs(target.center - mark.center)[:2] < mark.reach[:2] + 0.06).all()


def test_a_plain_count_is_that_of_the_labels(lessons):
    vocabulary, checked = load_vocabulary(), 0
    for lesson in lessons:
        for meaning in (example.meaning for example in lesson.examples):
            bare = meaning.target and not (meaning.clauses or meaning.room or meaning.target.color)
            if meaning.form == "count" and bare:
                props = (prop for prop in lesson.world.props if not prop.landmark)
                count = sum(meaning.target.noun in vocabulary.nouns_for(p.label) for p in props)
                assert meaning.short == str(count)
                checked += 1
    assert checked >= 5


def test_the_marked_words_are_the_landmarks(lessons):
    checked = []
    for example in (example for lesson in lessons for example in lesson.examples):
        words, reading = words_of(example.text), example.reading
        marks = [(c.name, m.noun) for c in example.meaning.clauses for m in c.marks]
        tagged = [RELATIONS[row.argmax()] for row in reading.relations]
        assert Counter(tagged) == Counter(name for name, _ in marks), example.text
        heads = {singular(words_of(noun)[-1]) for _, noun in marks}
        checked += [singular(words[word]) in heads for word in reading.landmarks]
    assert np.mean(checked) > 0.93  # the rest go by a name that the vocabulary lacks


def test_every_task_and_source_comes_up(lessons):
    assert {e.meaning.task for lesson in lessons for e in lesson.examples} == set(TASKS)
    assert {lesson.source for lesson in lessons} == {"written", "scanned", "mapped"}
    assert max(len(lesson.sighting.snapshot.objects) for lesson in lessons) <= 100


def lists_in(tree):
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from ((f"{key} {inner}", entries) for inner, entries in value.items())
        else:
            yield key, value


@pytest.mark.parametrize("name", ["frames", "relations", "traits", "fillers"])
def test_every_list_has_held_out_wordings_and_none_is_trained_on(name):
    seen, unseen = (dict(lists_in(wordings(name, held_out))) for held_out in (False, True))
    assert unseen.keys() == {key for key in seen if not key.startswith("unlisted")}
    for key, entries in unseen.items():
        assert entries and set(entries).isdisjoint(seen[key]), key


def test_every_condition_has_wordings():
    assert set(RELATIONS) <= wordings("relations", False).keys()
    assert set(TRAITS) <= wordings("traits", False).keys()


def test_the_halves_share_no_furniture_model(corpora):
    seen, unseen = (
        {
            prop.look.model
            for seed in range(12)
            for prop in corpus.lesson(str(seed), 1, EVEN).world.props
            if prop.look
        }
        for corpus in corpora
    )
    assert seen and unseen and seen.isdisjoint(unseen)
