"""What is worked out once for a scene, and serves every question about it."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.language.parse.scene_words import SceneWords
from scene_llm_ros.language.search.matching import Names
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.spatial.layout import Layout
from scene_llm_ros.language.spatial.room_index import RoomIndex
from scene_llm_ros.language.text.given_names import GivenNames
from scene_llm_ros.language.text.lexicon import Nouns
from scene_llm_ros.memory.objects import MISSING, PRESENT, SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.rooms.loading import with_rooms
from scene_llm_ros.vocabulary.things import Vocabulary


class SceneIndex:
    def __init__(self, snapshot: Snapshot, vocabulary: Vocabulary, meanings: Meanings) -> None:
        self.source, self._meanings = snapshot.entries, meanings
        self._scene = with_rooms(snapshot, vocabulary)
        self.layout = Layout(self._scene, vocabulary)
        self.room_index = RoomIndex(self.layout)
        self.names = Names(self.layout, meanings)
        self.given_names = GivenNames(snapshot, vocabulary)
        self.lacks_something = len(snapshot.present) < len(snapshot.objects)

    @cached_property
    def earlier(self) -> SceneIndex:
        """The index of the scene before anything moved or went missing."""
        return SceneIndex(_as_it_was(self._scene), self.layout.vocabulary, self._meanings)

    @property
    def nouns(self) -> Nouns:
        """The scene's nouns, with those of missing objects."""
        return (self.earlier if self.lacks_something else self).names.nouns

    @cached_property
    def words(self) -> SceneWords:
        layout = self.layout
        return SceneWords(self.room_index.rooms, self.nouns, lambda n: bool(layout.called(n).any()))


def _as_it_was(snapshot: Snapshot) -> Snapshot:
    """With what is missing put back, and what has moved in its old place."""
    return replace(snapshot, entries={key: _put_back(e) for key, e in snapshot.entries.items()})


def _put_back(entry: SceneObject) -> SceneObject:
    if entry.state == MISSING:
        return replace(entry, state=PRESENT)
    if entry.moved_from is None:
        return entry
    box = Box(entry.moved_from, entry.box.size)
    return replace(entry, box=box, voxels=None, color_word=entry.color, room="", storey=0)
