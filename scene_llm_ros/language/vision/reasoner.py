"""Answering by looking: read the question, shortlist objects, and ask the model about each."""

from dataclasses import replace
from itertools import pairwise

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.geometric import GeometricReasoner, Grounding
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.finding import find
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.text.lexer import NO_TOKEN
from scene_llm_ros.language.vision.describing import appearance
from scene_llm_ros.language.vision.judging import SURE, Finding, Judge
from scene_llm_ros.language.vision.looker import Looker
from scene_llm_ros.language.vision.parser import read_visual
from scene_llm_ros.language.vision.question import THING, VisualQuestion
from scene_llm_ros.language.vision.replies import about_subject, not_seen, of_search, with_age
from scene_llm_ros.language.vision.shortlist import Candidate, rivals, shortlist
from scene_llm_ros.language.vision.subjects import SubjectFinder
from scene_llm_ros.language.vision.tagging import words_in
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.words import split_words

# Objects that can be looked at in about 4 s on two cores: in a search, otherwise, and for print.
MOST_SEARCHED, MOST_ASKED, MOST_READ = 5, 3, 2
MEASURED = ("size", "distance", "direction", "side")  # intents that need no look
MOST_COUNTED = 8  # for a count, or a request for all
LEAD_WEIGHT, USUAL_LEAD, MOST_LEAD = 0.4, -2.0, 2.5  # what the embedding adds to the log odds


class VisionReasoner:
    def __init__(self, indexer: Indexer, geometric: GeometricReasoner, looker: Looker) -> None:
        self._indexer, self._geometric, self._looker = indexer, geometric, looker

    def answer(self, snapshot: Snapshot, request: Request, grammar: Grounding) -> Answer | None:
        """None if the question needs no look, or if there is nothing to look at."""
        asked = self._read(snapshot, request, grammar)
        query = asked and self._geometric.read(snapshot, asked.subject.measured).best
        if not asked or not query or not query.targets:
            return None
        search = find(query, self._indexer, snapshot, request).now
        candidates = shortlist(asked, query.targets[0], search, self._indexer.embedder(snapshot))
        if not candidates:
            # The grammar takes "what brand is the soup?" for a request for what may hold soup.
            is_misread = asked.question and grammar.query and grammar.query.intent == "find"
            return not_seen(asked) if is_misread and not asked.subject.is_here else None
        if asked.is_search:
            if _label_says_it(asked, candidates[0]):
                return None
            answer = self._search(asked, candidates)
            if not (answer.objects or (answer.views and asked.subject.is_here)):
                return None  # the words may name no thing at all
        else:
            answer = self._ask(asked, candidates)
        questions = " ".join([*(test.question for test in asked.tests), asked.question]).strip()
        explanation = (
            f"Asked of each view: {questions.replace(THING, asked.subject.noun or 'object')}"
        )
        if asked.is_of_state:
            answer = with_age(answer, snapshot)
        return replace(answer, explanation=explanation, reasoner="vision")

    def described(self, answer: Answer, snapshot: Snapshot) -> Answer:
        """A description of one object, with a sentence on how it looks."""
        entry = snapshot.entries[answer.objects[0].id]
        if not entry.views:
            return answer
        facts = FactChecker(self._indexer.search(snapshot))
        finder = SubjectFinder(self._indexer.index_of(snapshot))
        looks = appearance(entry, self._looker, facts, finder)
        return replace(answer, answer=f"{answer.answer} {looks}".strip())

    def _read(
        self, snapshot: Snapshot, request: Request, grammar: Grounding
    ) -> VisualQuestion | None:
        query = grammar.query
        if query and (query.is_of_past_or_rooms or query.intent in MEASURED):
            return None
        if not any(entry.views for entry in snapshot.present):
            return None
        finder = SubjectFinder(self._indexer.index_of(snapshot))
        is_need = query and any(target.need for target in query.targets)
        is_request = query is not None and query.intent in ("find", "where") and not is_need
        asked = read_visual(request.question, finder, is_request)
        if asked is None or (asked.yields and grammar.answer.objects):
            return None
        has_part = _names_a_part(request.question, asked, finder)
        is_own_color = query and query.intent == "color" and not has_part
        is_a_need = (
            is_need and asked.subject.noun and not (asked.subject.is_here or asked.is_of_print)
        )
        return None if is_a_need or is_own_color else asked

    def _ask(self, asked: VisualQuestion, candidates: list[Candidate]) -> Answer:
        several = asked.subject.head.plural and [own for own in candidates if own.holds]
        entries = [own.entry for own in several or rivals(candidates)]
        findings = list(map(Judge(self._looker, asked), entries[: _most_looks(asked)]))
        return about_subject(asked, findings, entries[len(findings) :])

    def _search(self, asked: VisualQuestion, candidates: list[Candidate]) -> Answer:
        """It stops at an object that surely fits, unless all are wanted."""
        several = asked.form == "count" or (asked.subject.head.plural and asked.subject.is_here)
        most = _most_looks(asked)
        if several and (named := [own for own in candidates if own.holds]):
            candidates, most = named, MOST_COUNTED
        judge, findings = Judge(self._looker, asked), list[Finding]()
        for own in candidates[:most]:
            if asked.subject.is_here and not own.is_named and not judge.is_of_the_kind(own.entry):
                continue
            finding = judge(own.entry)
            lead = min(max(LEAD_WEIGHT * (own.lead - USUAL_LEAD), -MOST_LEAD), MOST_LEAD)
            findings.append(replace(finding, log_odds=finding.log_odds + lead))
            if not several and findings[-1].log_odds >= SURE:
                break
        found = sorted((own for own in findings if own.log_odds > 0), key=lambda own: -own.log_odds)
        found = [own for own in found if several or own.log_odds > found[0].log_odds - SURE / 2]
        seen = {own.entry.id for own in findings}
        unseen = [own.entry for own in candidates if own.holds and own.entry.id not in seen]
        return of_search(asked, found, findings, unseen, several)


def _names_a_part(question: str, asked: VisualQuestion, finder: SubjectFinder) -> bool:
    """A listed one, or an unknown word as in "the drill's grip" and "the keys on the laptop"."""
    words = words_in(question)
    owned = {word for owner, word in pairwise(words) if owner.endswith("'s")}
    return any(
        finder.is_feature(token)
        or (
            token.role == "word"
            and token not in asked.subject.modifiers
            and token != asked.subject.head
            and (before.role == "article" or token.text in owned)
        )
        for before, token in pairwise([NO_TOKEN, *finder.tagged(words)])
    )


def _most_looks(asked: VisualQuestion) -> int:
    return MOST_READ if asked.is_of_print else MOST_SEARCHED if asked.is_search else MOST_ASKED


def _label_says_it(asked: VisualQuestion, best: Candidate) -> bool:
    """ "The coffee bag" needs no look if that is the object's label."""
    entry, wanted = best.entry, " ".join(token.text for token in asked.subject.looks)
    names = split_words(" ".join([entry.label, entry.name, *entry.aliases]))
    return (
        asked.caption == asked.subject.phrase
        and bool(wanted)
        and set(split_words(wanted)) <= set(names)
    )
