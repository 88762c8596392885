"""Choosing the plain form that an utterance means. `Paraphraser._plain` is the whole rule.

A form must have a gap for each thing that is named, and the examples of its intent must say
whatever else bears on the answer. Only then is the classifier asked.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.language.paraphrase.classifier import IntentClassifier
from scene_llm_ros.language.paraphrase.examples import ASIDE, OTHER, THANKS, Intent, load_examples
from scene_llm_ros.language.paraphrase.forms import Setting, filled
from scene_llm_ros.language.paraphrase.masking import Masked, is_pointing, masked
from scene_llm_ros.language.parse.parser import parse
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.text.lexer import Token, at, tokenize
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.words import load_words, split_words

MOST_WORDS, MOST_NOUNS = 26, 3  # a longer text describes something
MOST_EXCLAIMED = 2  # phrases
LEAST_SCORE = 0.25
LEAD = 0.05  # of the score, over any intent that would be answered differently
DOUBT = 0.15  # off the score, for each word that might matter and that the intent's examples lack
STRANGENESS = 0.04  # and for each word that no example has
DASH = re.compile(r"\s+[-\N{EN DASH}\N{EM DASH}]+\s+|\N{EM DASH}")
CLAUSE_END = re.compile(r"(?<=[.?!;,:])\s+")
QUOTE = re.compile(r"""["“”]|(?<!\w)'\w""")
LOOSE = ("word", "filler", "viewer", "wish", "pronoun", "anything")
ALONE = Setting()


@dataclass(frozen=True)
class Fit:
    intent: Intent
    form: str
    """Filled in."""
    score: float


class Paraphraser:
    def __init__(self, indexer: Indexer) -> None:
        self._indexer = indexer

    def warm_up(self) -> None:
        self._classifier.scores(load_examples().intents[0].examples[0])

    def plain(self, text: str, snapshot: Snapshot, setting: Setting = ALONE) -> str:
        """The text itself, if it needs no paraphrase or has none."""
        if len(text.split()) > MOST_WORDS or QUOTE.search(text):
            return text
        try:
            return self._plain(text, self._indexer.index_of(snapshot).words, setting)
        except SceneLlmError:  # if the grammar needs the encoder too, it says what is wrong
            return text

    def _plain(self, text: str, scene: SceneWords, setting: Setting) -> str:
        whole = DASH.sub(", ", text)
        tokens = tokenize(whole, scene.nouns)
        nouns = [token.value for token in tokens if token.role in ("noun", "id")]
        if len(nouns) > MOST_NOUNS or (not nouns and setting.state == "alone"):
            return text
        if nouns and _is_plain(tokens) and not any(map(setting.is_offered, nouns)):
            return text
        meant = self._without_asides(whole, scene)
        fits = (self._best_fit(said, scene, setting) for said in dict.fromkeys((meant, whole)))
        if fit := next(filter(None, fits), None) or self._of_earlier_clause(meant, scene):
            is_kept = not fit.intent.when and self._is_read_alike(text, fit.form, scene)
            return text if is_kept or split_words(text) == split_words(fit.form) else fit.form
        is_follow_up = setting.state != "alone" and _masked(meant, scene).referent
        return meant if is_follow_up and meant != whole else text

    @cached_property
    def _classifier(self) -> IntentClassifier:
        return IntentClassifier(load_examples().intents, self._indexer.meanings)

    def _without_asides(self, text: str, scene: SceneWords) -> str:
        """As in "My eyes are poor. What shade is it, dear?"."""
        clauses = CLAUSE_END.split(text.strip())
        if len(clauses) < 2:
            return text
        said = [_masked(clause, scene) for clause in clauses]
        is_here = [any(not m.noun or scene.has(m.noun) for m in own.mentions) for own in said]
        kept = [
            clause
            for clause, own, names in zip(clauses, said, is_here, strict=True)
            if names or own.slots or (own.mentions and not any(is_here)) or not self._is_aside(own)
        ]
        if len(kept) > 1 and kept[0] == clauses[0] and said[0].slots == (("side", "right"),):
            kept = kept[len(said[0].terms) == 1 :]  # "Right, the red one"
        if not kept or len(kept) == len(clauses):
            return text
        return " ".join(kept).rstrip(",;:") + "?" * (text.endswith("?") and kept[-1][-1] == ",")

    def _is_aside(self, said: Masked) -> bool:
        if not said.terms:
            return True
        scores = self._classifier.scores(said)
        score = scores.pop(ASIDE) + scores.pop(THANKS)
        return score >= max(LEAST_SCORE, max(scores.values()) + LEAD)

    def _best_fit(self, text: str, scene: SceneWords, setting: Setting) -> Fit | None:
        goes_on = setting.state != "alone"
        named = _masked(text, scene, lambda before, _: goes_on and is_pointing(before))
        chosen = _masked(text, scene, lambda _, noun: setting.is_offered(noun.value))
        if not named.terms or (len(named.terms) == 1 and (named.mentions or named.slots)):
            return None  # its punctuation says more than its wording does
        intents = load_examples().intents
        if named == chosen:
            return self._fit(named, setting, intents)
        is_offered = any(setting.is_offered(own.noun) for own in named.mentions)
        naming = [own for own in intents if not (own.chooses or (is_offered and own.when))]
        choosing = [own for own in intents if own.chooses]
        fits = self._fit(named, setting, naming), self._fit(chosen, setting, choosing)
        return max(filter(None, fits), key=lambda fit: fit.score, default=None)

    def _of_earlier_clause(self, text: str, scene: SceneWords) -> Fit | None:
        """ "I want to paint the desk. How big is it?" asks how big the desk is."""
        *start, end = CLAUSE_END.split(text.strip())
        told, asked = _masked(" ".join(start), scene), _masked(end, scene)
        is_named = len(told.mentions) == 1 and not (told.slots or told.content or told.referent)
        if not (is_named and asked.referent) or asked.mentions or told.qualifiers:
            return None
        if told.mentions[0].noun and not told.mentions[0].determiner:  # "anything marked Z laptop"
            return None
        return self._fit(replace(asked, mentions=told.mentions), ALONE, load_examples().intents)

    def _fit(self, said: Masked, setting: Setting, intents: Sequence[Intent]) -> Fit | None:
        """The likeliest, if that is sure."""
        forms = {intent: form for intent in intents if (form := filled(intent, said, setting))}
        if not forms or said.qualifiers - load_examples().words:
            return None
        scores = self._classifier.scores(said)
        if len(said.terms) <= MOST_EXCLAIMED:  # by itself, "lovely" is thanks
            scores[THANKS] += scores[ASIDE]
        best = max(forms, key=lambda intent: scores[intent.name])
        rival = max(scores[name] for name in {OTHER, *(own.name for own in forms)} - {best.name})
        score = scores[best.name] - DOUBT * len(said.doubtful - best.content)
        score -= STRANGENESS * len(said.unknown - load_examples().words)
        return Fit(best, forms[best], score) if score >= max(LEAST_SCORE, rival + LEAD) else None

    def _is_read_alike(self, text: str, form: str, scene: SceneWords) -> bool:
        """ "Fetch the mug" is answered in other words than "where is the mug?", and a follow-up
        can change either end of "from the bed to the door". So those stay as they are."""
        said, meant = (parse(own, scene, self._indexer.meanings.neediness) for own in (text, form))
        if said.best and said.best.past:  # no form asks about that
            return True
        if not (said.best and meant.best) or said.unknown_words - set(split_words(form)):
            return False
        intents, targets = {said.best.intent, meant.best.intent}, said.best.targets
        is_alike = intents <= {"find", "where"} or intents == {"distance"}
        is_named = any(target.noun or target.object_id is not None for target in targets)
        first = _masked(CLAUSE_END.split(text)[0], scene)
        is_whole = not first.referent or "it from the mug to the mug" in first.wording
        sought = [  # "the bag of coffee" is a bag, and "the coffee bag" may be one noun
            [replace(t, looks="", noun=t.noun.rpartition(" ")[2]) for t in own]
            for own in (targets, meant.best.targets)
        ]
        return is_alike and is_named and is_whole and sought[0] == sought[1]


def _masked(
    text: str, scene: SceneWords, refers_back: Callable[[Token, Token], bool] = lambda *_: False
) -> Masked:
    nouns = load_examples().nouns
    return masked(text, scene, lambda noun: noun in nouns and not scene.has(noun), refers_back)


def _is_plain(tokens: list[Token]) -> bool:
    """It opens as a question or a name does, and has no word that the grammar might misread."""
    lists = load_words("plain")
    said = [token for token in tokens if token.text not in lists["harmless"]]
    is_loose = any(token.role in LOOSE or token.value == "with" for token in said)
    asks_late = any(t.role in ("intent", "opening") and t.value != "there" for t in said[1:])
    return at(said, 0).text.partition(" ")[0] in lists["openers"] and not (is_loose or asks_late)
