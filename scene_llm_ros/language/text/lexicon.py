"""Every phrase that a question can be made of, with its grammatical role."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product

from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.things import Vocabulary
from scene_llm_ros.vocabulary.words import load_words, singular, split_words

MIN_TYPO_LETTERS = 3  # from this length, letters may be swapped, doubled or dropped
# From this length, one letter may be wrong. Shorter words have too many real neighbours.
MIN_WRONG_LETTER_LETTERS = 5
ENDINGS = ("ed", "er", "ing", "y")  # of a word that is made from a noun, and no typo for it


@cache
def phrases() -> dict[str, tuple[str, str]]:
    """Each phrase of the grammar, with its role and its value."""
    table = {word: ("color", color) for word, color in color_words().items()}
    for role, entries in load_words("grammar").items():
        groups = entries if isinstance(entries, dict) else {"": entries}
        for value, patterns in groups.items():
            table |= {text: (role, value) for pattern in patterns for text in spelt_out(pattern)}
    return table


@cache
def phrase_starts() -> frozenset[str]:
    """The phrases and every run of words that one begins with."""
    split = (text.split() for text in phrases())
    return frozenset(" ".join(words[: end + 1]) for words in split for end in range(len(words)))


def spelt_out(pattern: str) -> Iterator[str]:
    for words in product(*(choices.split("|") for choices in pattern.split())):
        yield " ".join(filter(None, words)).replace("_", " ")


class Nouns:
    """The vocabulary's nouns and one scene's, however they are spaced or slightly misspelt."""

    def __init__(
        self, vocabulary: Vocabulary, is_word: Callable[[str], bool], of_scene: Iterable[str] = ()
    ) -> None:
        """`is_word` tells English from a typo, and is asked only when there is a correction."""
        self._is_word, self._vocabulary = is_word, vocabulary
        self._listed, self._real_words = _listed(vocabulary), _real_words(vocabulary)
        here = set(of_scene)
        self._own, self._here = _Spellings(here - vocabulary.nouns), set(" ".join(here).split())

    def find(self, words: list[str]) -> str | None:
        """The noun that these words spell: "night stands" is a nightstand."""
        for key in ("".join(map(singular, words)), "".join(words)):
            if noun := self._own.joined.get(key) or self._listed.joined.get(key):
                return noun if len(words) <= noun.count(" ") + 2 else None
        return None

    def is_a(self, noun: str, kind: str) -> bool:
        return kind in self._vocabulary.nouns_for(noun)

    def corrected(self, word: str) -> str:
        """The known word that this is a typo for, or else itself."""
        if len(word) < MIN_TYPO_LETTERS or singular(word) in self._real_words:
            return word
        for typed in (word, singular(word)):
            near = self._own.near(typed) | self._listed.near(typed)
            fixes = [known for known in near if _is_typo(typed, known)]
            if fixes and not (self._is_word(word) or self._is_word(singular(word))):
                best = min(fixes, key=lambda known: self._correction_cost(typed, known))
                return best if typed == word else best + "s"
        return word

    def _correction_cost(self, typed: str, known: str) -> tuple[bool, bool, str]:
        usual = known in self._here or known in _grammar_words()
        return not usual, sorted(known) != sorted(typed), known


class _Spellings:
    def __init__(self, nouns: Iterable[str], others: Iterable[str] = ()) -> None:
        nouns = sorted(nouns)
        self.joined = {noun.replace(" ", ""): noun for noun in nouns}
        self._by_shortening = defaultdict(set)
        for word in {word for text in (*nouns, *others) for word in text.split()}:
            for key in _shortenings(word):
                self._by_shortening[key].add(word)

    def near(self, word: str) -> set[str]:
        return {known for key in _shortenings(word) for known in self._by_shortening.get(key, ())}


def _shortenings(word: str) -> set[str]:
    """Two words that are one typo apart share one of these."""
    word = word[:40]
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}


def _is_typo(typed: str, known: str) -> bool:
    if typed[0] != known[0] or (typed.endswith(ENDINGS) and typed[-2:] != known[-2:]):
        return False
    if len(typed) == len(known) and sorted(typed) != sorted(known):
        one_wrong = sum(a != b for a, b in zip(typed, known, strict=True)) == 1
        return one_wrong and len(known) >= MIN_WRONG_LETTER_LETTERS
    return (
        set(typed) == set(known)
        or len(known) > len(typed)
        or len(known) >= MIN_WRONG_LETTER_LETTERS
    )


@cache
def _listed(vocabulary: Vocabulary) -> _Spellings:
    return _Spellings(vocabulary.nouns, _grammar_words())


@cache
def _grammar_words() -> frozenset[str]:
    meant = (text for text, (role, _) in phrases().items() if role != "filler")
    return frozenset(" ".join(meant).split())


@cache
def _real_words(vocabulary: Vocabulary) -> frozenset[str]:
    uses = (use for thing in vocabulary.things.values() for use in thing.uses)
    return frozenset(map(singular, split_words(" ".join([*uses, *vocabulary.nouns, *phrases()]))))
