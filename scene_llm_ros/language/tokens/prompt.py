"""The words that the token model is given, the same in training and in answering.

A sequence is the scene's prefix, a question's words, [LOC] [SEG], the pointer's findings in words,
and the reply.
"""

from scene_llm_ros.language.text.lexer import ID_WORD, words_of
from scene_llm_ros.language.tokens.decoders.decoder import Pieces
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence

OPENING, CLOSING = "Objects:", "\nQuestion:"
PLAIN_OPENING = "The objects of an indoor scene, each after its ID:"
ASKING, ANSWERING = "\nUSER:", "\nASSISTANT:"
LONGEST_LABEL, LONGEST_WORD = 8, 6  # pieces; the rest adds only time


def label_pieces(prompt_objects: PromptObjects, pieces: Pieces) -> list[list[int]]:
    labelled = zip(prompt_objects.entries, prompt_objects.rows, strict=True)
    names = (f" {entry.name or prompt_objects.labels[row]}".lower() for entry, row in labelled)
    return [pieces(name)[:LONGEST_LABEL] for name in names]


def word_pieces(
    sentence: Sentence, prompt_objects: PromptObjects, pieces: Pieces
) -> list[list[int] | int]:
    """For each word its pieces or, if it is an ID, its object's slot."""
    return [
        prompt_objects.slot_of.get(
            sentence.ids.get(index, -1), pieces(_spaced(word))[:LONGEST_WORD]
        )
        for index, word in enumerate(sentence.words)
    ]


def plain_tokens(text: str, token_of: dict[int, int], pieces: Pieces) -> list[int]:
    """`token_of` is for IDs. Brackets and capitals go, so nothing typed can be a special token."""
    tokens: list[int] = []
    for word in words_of(text.encode(errors="ignore").decode()):
        if (match := ID_WORD.fullmatch(word)) and int(match[1]) in token_of:
            tokens.append(token_of[int(match[1])])
        else:
            tokens += pieces(_spaced(word))
    return tokens


def plain_question(text: str, token_of: dict[int, int], pieces: Pieces) -> list[int]:
    return pieces(ASKING) + plain_tokens(text, token_of, pieces) + pieces(ANSWERING)


def _spaced(word: str) -> str:
    return f" {word}" if word[0].isalnum() else word
