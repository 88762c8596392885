"""A question as words, and the nouns that they spell."""

from scene_llm_ros.language.query import Description
from scene_llm_ros.language.text.lexer import ID_WORD, LONGEST_NOUN, words_of
from scene_llm_ros.language.text.lexicon import Nouns, phrases
from scene_llm_ros.vocabulary.colors import color_words
from scene_llm_ros.vocabulary.words import singular, singular_phrase

ADJECTIVE_REACH = 2  # words before a landmark's noun in which its colour is looked for


class Sentence:
    """Brackets and capitals are gone, so nothing that a user types can be a special token."""

    def __init__(self, text: str, nouns: Nouns) -> None:
        self.text = text
        typed = words_of(text.encode(errors="ignore").decode())
        self.words = [w if ID_WORD.fullmatch(w) else nouns.corrected(w) for w in typed]
        self.ids = {
            index: int(match[1])
            for index, word in enumerate(self.words)
            if (match := ID_WORD.fullmatch(word))
        }
        self.nouns: dict[int, tuple[str, int, int]] = {}
        """For each word of a known noun: that noun, its start and its end."""
        start = 0
        while start < len(self.words):
            ends = range(min(start + LONGEST_NOUN, len(self.words)), start, -1)
            spelt = ((nouns.find(self.words[start:end]), end) for end in ends)
            noun, end = next((pair for pair in spelt if pair[0]), (None, start + 1))
            if noun:
                self.nouns |= dict.fromkeys(range(start, end), (noun, start, end))
            start = end

    def described(self, index: int) -> Description:
        """The thing that the word at `index` helps to name."""
        if index in self.ids:
            return Description(object_id=self.ids[index])
        noun, _, end = self._span(index)
        return Description(noun, several=singular(self.words[end - 1]) != self.words[end - 1])

    def color_before(self, index: int) -> str:
        start = self._span(index)[1]
        before = self.words[max(start - ADJECTIVE_REACH, 0) : start]
        return next((color_words()[word] for word in before[::-1] if word in color_words()), "")

    def _span(self, index: int) -> tuple[str, int, int]:
        """An unknown noun takes in the word before it, unless that is a word of the grammar."""
        if index in self.nouns:
            return self.nouns[index]
        before = self.words[index - 1] if index else ""
        start = index - (before.isalpha() and before not in phrases())
        return singular_phrase(" ".join(self.words[start : index + 1])), start, index + 1
