"""A question for the vision-language model, as it has been read."""

from dataclasses import dataclass
from typing import Literal

from scene_llm_ros.language.vision.subjects import Subject
from scene_llm_ros.language.vision.tagging import listed
from scene_llm_ros.vocabulary.words import load_words, split_words

THING = "{thing}"  # stands for the subject in what the model is asked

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
    of_all: bool = False
    """A yes needs every object that the subject names to pass."""
    yields: bool = False
    """If the grammar finds objects for it, that answer stands."""

    @property
    def is_search(self) -> bool:
        return self.form in ("find", "count", "exists")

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
    def is_of_print(self) -> bool:
        """Whether words on the object must be read."""
        names_a_maker = not listed("maker").isdisjoint(split_words(self.question))
        return self.form == "text" or names_a_maker or any(test.printed for test in self.tests)


def prompt(name: str, words: str = "") -> str:
    return str(load_words("visual")["prompt"][name]).replace("{words}", words)
