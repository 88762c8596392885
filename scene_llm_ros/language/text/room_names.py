"""The words for rooms: their kinds, and the names that one scene has."""

from functools import cache, cached_property

from scene_llm_ros.language.text.lexer import words_of
from scene_llm_ros.language.text.lexicon import spelt_out
from scene_llm_ros.language.text.phrases import PhraseTable, cut
from scene_llm_ros.rooms.kinds import UNNAMED
from scene_llm_ros.vocabulary.words import load_words, singular, singular_phrase


@cache
def room_words() -> PhraseTable:
    """Each word for a kind of room, with the kind."""
    return {
        tuple(singular_phrase(text).split()): name
        for name, kind in load_words("rooms")["kinds"].items()
        for pattern in (name, *kind.get("also", ()))
        for text in spelt_out(pattern)
    }


def kind_of(name: str) -> str:
    """A "master bedroom" is a bedroom, as "bedroom 2" is."""
    kinds = cut(singular_phrase(name).split(), room_words())[1]
    return kinds[-1] if kinds else singular_phrase(name).rstrip(" 0123456789")


class RoomNames:
    def __init__(self, rooms: list[str]) -> None:
        self.rooms = rooms

    @cached_property
    def room_phrases(self) -> PhraseTable:
        """The kinds' words and this scene's own names, each with what a `Place` calls it."""
        own = {tuple(map(singular, words_of(name))): name for name in self.rooms if name != UNNAMED}
        kinds = {tuple(kind.split()): kind for kind in room_words().values()}
        return room_words() | own | kinds

    def called(self, asked: str) -> list[str]:
        """A kind means every room of that kind, and any other name only the room that has it."""
        if asked in room_words().values():
            return [room for room in self.rooms if kind_of(room) == asked]
        return [room for room in self.rooms if asked in (room, f"{room} 1")]
