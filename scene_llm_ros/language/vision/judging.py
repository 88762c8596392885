"""What the model makes of one object: a yes or a no, a choice, or a few words."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from scene_llm_ros.language.answer import ObjectView
from scene_llm_ros.language.talk.notes import name_of
from scene_llm_ros.language.vision.looker import Look, Looker
from scene_llm_ros.language.vision.predicates import indefinite
from scene_llm_ros.language.vision.question import THING, Test, VisualQuestion, prompt
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular_phrase, split_words

UNSURE = 0.1  # log odds. Nearer to even than this, it cannot tell
SURE = 2.0
SAME_WORDS = 0.8  # of the letters, for what was read to be the words that were asked for
NOTHING = "nothing"


@dataclass(frozen=True)
class Finding:
    entry: SceneObject
    view: ObjectView
    words: str
    """Empty if it cannot tell."""
    log_odds: float = 0.0


class Judge:
    """For one question."""

    def __init__(self, looker: Looker, asked: VisualQuestion) -> None:
        self._looker, self._asked = looker, asked
        self._has_read = False

    def __call__(self, entry: SceneObject) -> Finding:
        view, form = ObjectView.of(entry, self._asked.is_of_state), self._asked.form
        if form == "either":
            odds = [self._passes(entry, view, test) for test in self._asked.tests]
            margin = max(odds) - sorted(odds)[-2]
            return Finding(
                entry,
                view,
                self._asked.tests[odds.index(max(odds))].said * (margin >= UNSURE),
                margin,
            )
        if self._asked.tests:
            least = min(self._passes(entry, view, test) for test in self._asked.tests)
            return Finding(
                entry, view, ("yes" if least > 0 else "no") * (abs(least) >= UNSURE), least
            )
        return Finding(entry, view, self._words(entry, view))

    def is_of_the_kind(self, entry: SceneObject) -> bool:
        """Asked whether "the poster" has a phone on it, the models say yes of a phone."""
        question = prompt("kind", indefinite(singular_phrase(self._asked.subject.noun)))
        return self._looker.log_odds(Look(ObjectView.of(entry), False), question, True) > -SURE / 2

    def _words(self, entry: SceneObject, view: ObjectView) -> str:
        """A small model makes something up sooner than say "nothing", so that is asked first."""
        form = self._asked.form
        if form == "contents" and self._odds(entry, view, prompt("empty")) > 0:
            return NOTHING
        if form == "text" and self._odds(entry, view, prompt("any_text")) < -SURE:
            return NOTHING
        look = Look(view, self._asked.is_of_print)
        return self._looker.reply(look, self._about(entry, self._asked.question))

    def _passes(self, entry: SceneObject, view: ObjectView, test: Test) -> float:
        odds = self._odds(entry, view, test.question)
        if test.printed and odds > -SURE:
            # It is apt to agree that any words are there, so it has to read them out as well.
            read = self._read(entry, view)
            odds = odds + SURE if _holds(read, test.printed) else min(odds - SURE, 0)
        elif test.brand and -SURE < odds <= 0 and self._may_read(entry, view):
            # BLIP cannot read, so its no counts half where print that is too small may say yes.
            odds = odds + 2 * SURE if _holds(self._read(entry, view), test.brand) else odds / 2
        return -odds if test.negated else odds

    def _odds(self, entry: SceneObject, view: ObjectView, question: str) -> float:
        """In a search, SigLIP gives the second opinion, which leaves time for more objects."""
        look = Look(view, self._asked.is_of_print)
        return self._looker.log_odds(look, self._about(entry, question), self._asked.is_search)

    def _may_read(self, entry: SceneObject, view: ObjectView) -> bool:
        """Reading is slow, so a brand is read off one object at most, the likeliest with print."""
        if self._has_read or self._odds(entry, view, prompt("any_text")) <= 0:
            return False
        self._has_read = True
        return True

    def _read(self, entry: SceneObject, view: ObjectView) -> str:
        """A brief answer would give only the largest word."""
        return self._looker.write(
            Look(view, of_print=True), self._about(entry, prompt("all_text"))
        )[0]

    def _about(self, entry: SceneObject, question: str) -> str:
        noun = singular_phrase(self._asked.subject.noun) or name_of(entry)
        return question.replace(THING, noun)


def _holds(read: str, wanted: str) -> bool:
    read, wanted = ("".join(split_words(text)) for text in (read, wanted))
    blocks = SequenceMatcher(None, read, wanted).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 1) >= SAME_WORDS * len(wanted)
