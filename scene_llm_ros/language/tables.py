"""What is worked out once for a scene, and serves every question about it."""

from __future__ import annotations

from functools import cached_property

from scene_llm_ros.language.atlas import Atlas
from scene_llm_ros.language.given_names import GivenNames
from scene_llm_ros.language.layout import Layout
from scene_llm_ros.language.lexicon import Nouns
from scene_llm_ros.language.matching import Names
from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.recollection import as_it_was
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.rooms.loading import with_rooms
from scene_llm_ros.vocabulary.things import Vocabulary


class Tables:
    def __init__(self, snapshot: Snapshot, vocabulary: Vocabulary, meanings: Meanings) -> None:
        self.source, self._meanings = snapshot.entries, meanings
        self._scene = with_rooms(snapshot, vocabulary)
        self.layout = Layout(self._scene, vocabulary)
        self.atlas = Atlas(self.layout)
        self.names = Names(self.layout, meanings)
        self.given_names = GivenNames(snapshot, vocabulary)
        self.lacks_something = len(snapshot.present) < len(snapshot.objects)

    @cached_property
    def earlier(self) -> Tables:
        """Those of the scene before anything moved or went missing."""
        return Tables(as_it_was(self._scene), self.layout.vocabulary, self._meanings)

    @property
    def nouns(self) -> Nouns:
        """Those of missing things too."""
        return (self.earlier if self.lacks_something else self).names.nouns
