"""Telling an open-ended request from a closed question, and taking the notes for it."""

from scene_llm_ros.language.geometric import Grounding
from scene_llm_ros.language.query import LISTING
from scene_llm_ros.language.search.scene_index import SceneIndex
from scene_llm_ros.language.semantics.meanings import Meanings
from scene_llm_ros.language.talk import choices, portraits
from scene_llm_ros.language.talk.asking import Asking, spellings, things_in
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.goals import plan_for
from scene_llm_ros.language.talk.notes import Notes
from scene_llm_ros.language.text.phrases import cut
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular

LONGEST = 40  # words, without IDs. A longer text is a description of something to find
LIKE_SCENE = 0.7  # a cosine with one of the listed requests for the scene
MOST_LANDMARKS = 2  # of one relation
OPEN_INTENTS = ("find", "describe")
SEEKING = ("noun", "anything", "one", "opening", "intent")  # what an ID can be the landmark of
RELATING = ("relation", "link", "look", "supporting")
ASKING_WHETHER = ("copula", "opening", "intent")


class Topics:
    """For one request. `grounding` is what the grammar made of it."""

    def __init__(
        self,
        text: str,
        grounding: Grounding,
        scene_index: SceneIndex,
        facts: FactChecker,
        meanings: Meanings,
    ) -> None:
        self._asking, self._grounding = Asking(text, scene_index.nouns), grounding
        self._scene_index, self._facts, self._meanings = scene_index, facts, meanings
        self._is_closed = bool(grounding.query and grounding.query.intent not in OPEN_INTENTS)

    def notes(self) -> Notes | None:
        """None for a closed question, and for one that names an ID that is not here."""
        asking, query = self._asking, self._grounding.query
        if len(asking.words) - len(asking.ids) > LONGEST or (query and query.past):
            return None
        if asking.ids and query and query.of_rooms and not asking.wants_words:
            return None
        named = map(self._facts.search.snapshot.get, asking.ids)
        if not all(entry and entry.id in self._facts.layout.row_of for entry in named):
            return None
        if not asking.ids and (notes := self._of_scene()):
            return notes
        if self._offers_choice():
            options = self._entries(asking.listed)
            choice = choices.choose(asking, options, self._facts, self._meanings)
            return choices.of_choice(options, choice, self._facts) if choice else None
        if notes := plan_for(asking, self._facts, self._meanings):
            return notes
        if asking.ids and (self._is_about_its_ids() or self._grammar_missed_ids()):
            return self._portrait(self._entries(asking.ids))
        wants_portrait = any(own.opens("portraying") for own in asking.sentences[-1:])
        return self._of_found() if wants_portrait and not self._is_closed else None

    def _entries(self, keys: list[int]) -> list[SceneObject]:
        return list(dict.fromkeys(filter(None, map(self._facts.search.snapshot.get, keys))))

    def _offers_choice(self) -> bool:
        """Not so "is the mug on <OBJ001> or <OBJ002>?"."""
        asking = self._asking
        if len(self._entries(asking.listed)) < 2 or asking.has("summing"):
            return False
        if self._is_landmark() and asking.before[0].role in ASKING_WHETHER:
            return not any(token.role == "noun" for token in asking.before) and asking.has("using")
        return asking.has("choosing_cues") or any(t.role == "or" for t in asking.tokens)

    def _is_landmark(self) -> bool:
        """Whether the IDs only say where something else is."""
        if len(before := self._asking.before) < 2 or before[-1].role not in RELATING:
            return False
        *earlier, last = before
        if last.value in LISTING and self._asking.has("choosing_cues"):
            return any(token.role == "noun" for token in earlier[-2:])
        if last.role == "link" and not any(own.role in ("place", "part") for own in earlier[-2:]):
            return False
        return not self._asking.wants_words or earlier[-1].role in SEEKING

    def _is_about_its_ids(self) -> bool:
        asking = self._asking
        if self._is_landmark() and asking.before[0].role != "viewer":
            return False
        if asking.wants_words:
            return True
        own = next(own for own in asking.sentences if own.ids)
        tested = {token.role for token in own.rest} & {"noun", "id", "most", "color", "quality"}
        asks_what = "what" in asking.words or "which" in asking.words[:2]
        return (asks_what or len(asking.ids) > 1) and not (self._is_closed or tested)

    def _grammar_missed_ids(self) -> bool:
        """Whether the grammar has taken only some of a list of IDs, with no choice asked for."""
        answer, query, listed = (
            self._grounding.answer,
            self._grounding.query,
            set(self._asking.listed),
        )
        found = {own.id for own in answer.objects}
        is_open = not query or query.intent in (*OPEN_INTENTS, "where")
        return is_open and found < listed and bool(found or len(listed) > MOST_LANDMARKS)

    def _of_scene(self) -> Notes | None:
        room_index, layout = self._scene_index.room_index, self._facts.layout
        for own in self._asking.sentences:
            words, rooms = cut([singular(word) for word in own.words], room_index.room_phrases)
            if self._wants_scene(own, own.reworded(" ".join(words)), bool(rooms)):
                meant = (
                    room_index.called(rooms[0])
                    if rooms and len(room_index.rooms) > 1
                    else room_index.rooms
                )
                entries = [
                    layout.entries[row] for room in meant for row in room_index.rows_in(room)
                ]
                return portraits.of_scene(entries, self._facts) if entries else None
        return None

    def _wants_scene(self, sentence: Asking, roomless: Asking, names_room: bool) -> bool:
        if things_in(roomless.reworded(roomless.without("whole", "touring")).tokens):
            return False
        is_whole = names_room or sentence.has("whole") or sentence.has("surroundings")
        if sentence.has("touring") or (sentence.wants_words and is_whole):
            return True
        if any(t.role in ("intent", "color", "quality", "most", "place") for t in sentence.tokens):
            return False
        query, others = self._grounding.query, self._asking.sentences
        if (query and query.of_rooms) or any(things_in(own.tokens) for own in others):
            return False
        texts = {sentence.without("courtesy"), self._asking.without("courtesy")} - {""}
        cosines = (self._meanings.likeness(text, spellings("scene")).max() for text in texts)
        return any(cosine >= LIKE_SCENE for cosine in cosines)

    def _of_found(self) -> Notes | None:
        layout, query = self._facts.layout, self._grounding.query
        rows = (layout.row_of.get(own.id) for own in self._grounding.answer.objects)
        found = [layout.entries[row] for row in rows if row is not None]
        several = query and (len(query.targets) > 1 or query.targets[0].several)
        return self._portrait(found if several else found[:1]) if found else None

    def _portrait(self, entries: list[SceneObject]) -> Notes:
        if len(entries) > 1:
            return portraits.of_several(entries, self._facts)
        return portraits.of_object(entries[0], self._facts)
