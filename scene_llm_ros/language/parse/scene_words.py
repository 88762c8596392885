"""All that the parser knows of a scene."""

from collections.abc import Callable

from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.language.text.room_names import RoomNames


class SceneWords(RoomNames):
    def __init__(self, rooms: list[str], nouns: Nouns, has: Callable[[str], bool]) -> None:
        """`has` tells whether the scene has something that a noun names."""
        super().__init__(rooms)
        self.nouns, self.has = nouns, has
