"""Telling an open-ended request from a closed question, and taking the notes for it."""

from collections.abc import Sequence

from scene_llm_ros.language.geometric import Grounds
from scene_llm_ros.language.lexer import tokenize
from scene_llm_ros.language.matching import LIKELY
from scene_llm_ros.language.meanings import Meanings
from scene_llm_ros.language.phrase_book import cut
from scene_llm_ros.language.query import Description
from scene_llm_ros.language.tables import Tables
from scene_llm_ros.language.talk import choices, plans, portraits
from scene_llm_ros.language.talk.asking import Asking, spellings, things_in, without_ids
from scene_llm_ros.language.talk.claims import Truth
from scene_llm_ros.language.talk.notes import Notes
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.words import singular

LONGEST = 40  # words, without IDs. A longer text is a description of something to find
LIKE_SCENE = 0.7  # a cosine with one of the listed requests for the scene
OPEN_INTENTS = ("find", "describe")


class Topics:
    """For one request. `grounds` is what the grammar made of it."""

    def __init__(
        self, text: str, grounds: Grounds, tables: Tables, truth: Truth, meanings: Meanings
    ) -> None:
        self._asking, self._grounds = Asking(text, tables.nouns), grounds
        self._tables, self._truth, self._meanings = tables, truth, meanings

    def notes(self) -> Notes | None:
        """None for a closed question, and for one that names an ID that is not here."""
        asking, layout, query = self._asking, self._truth.layout, self._grounds.query
        named = [self._truth.search.snapshot.get(key) for key in asking.listed]
        listed = list(dict.fromkeys(e for e in named if e and e.id in layout.row_of))
        if len(asking.words) - len(listed) > LONGEST or (query and query.past):
            return None
        if not all(entry and entry.id in layout.row_of for entry in named):
            return None
        if notes := self._plan():
            return notes
        return self._of_ids(listed) if listed else self._of_words()

    def _of_ids(self, listed: list[SceneObject]) -> Notes | None:
        asking, truth, query = self._asking, self._truth, self._grounds.query
        rest = asking.rest
        offers = asking.has("choosing_cues") or any(t.role == "or" for t in asking.tokens)
        if len(listed) > 1 and offers and not asking.has("summing"):
            if self._is_about_another():
                return None
            choice = choices.choose(asking, listed, truth, self._meanings)
            return choices.of_choice(listed, choice, truth) if choice else None
        asked = asking.has("describing") or asking.has("summing")
        closed = query and query.intent not in OPEN_INTENTS
        related = any(token.role in ("relation", "noun", "id", "most") for token in rest)
        ordered = any(token.role == "command" for token in rest)
        if (closed or related or ordered or not rest) and not asked:
            return None
        if asked and self._grounds.answer.objects and query and not _is_bare(query.targets):
            if query.intent == "describe" and query.targets[0].object_id is None:
                return self._of_found()
        return self._portrait(listed)

    def _is_about_another(self) -> bool:
        """As in "is the mug on <OBJ001> or <OBJ002>?", and "which mug is on…"."""
        tokens = self._asking.tokens
        first = next(at for at, token in enumerate(tokens) if token.role == "id")
        before = [token for token in tokens[:first] if token.role not in ("article", "noun")]
        follows = bool(before) and before[-1].role == "relation" and before[-1].value != "between"
        return follows and any(token.role == "noun" for token in tokens[: first - 1])

    def _of_words(self) -> Notes | None:
        asking, query = self._asking, self._grounds.query
        words, rooms = cut([singular(word) for word in asking.words], self._tables.atlas.words)
        asked = asking.has("describing") or asking.has("summing")
        things = things_in(tokenize(" ".join(words), self._tables.nouns))
        if things and not asking.has("whole"):
            opens = query and query.intent in OPEN_INTENTS and asking.opens("portraying")
            return self._of_found() if opens else None
        if not asked and query and query.intent not in OPEN_INTENTS:
            return None
        plain = query is None or not any(t.constraints for t in query.targets)
        wants_all = asked and (rooms or asking.has("whole") or asking.has("surroundings"))
        if not (wants_all or (plain and self._is_like_scene())):
            return None
        atlas, layout = self._tables.atlas, self._truth.layout
        meant = atlas.called(rooms[0]) if rooms and len(atlas.rooms) > 1 else atlas.rooms
        entries = [layout.entries[row] for room in meant for row in atlas.rows_in(room)]
        return portraits.of_scene(entries, self._truth) if entries else None

    def _is_like_scene(self) -> bool:
        cosines = self._meanings.likeness(self._asking.text, spellings("scene"))
        return bool(cosines.max() >= LIKE_SCENE)

    def _of_found(self) -> Notes | None:
        layout, query = self._truth.layout, self._grounds.query
        rows = (layout.row_of.get(own.id) for own in self._grounds.answer.objects)
        found = [layout.entries[row] for row in rows if row is not None]
        several = query and (len(query.targets) > 1 or query.targets[0].several)
        return self._portrait(found if several else found[:1]) if found else None

    def _portrait(self, entries: list[SceneObject]) -> Notes:
        if len(entries) > 1:
            return portraits.of_several(entries, self._truth)
        return portraits.of_object(entries[0], self._truth)

    def _plan(self) -> Notes | None:
        asking, truth = self._asking, self._truth
        goal = asking.after("planning")
        if (is_loose := goal is None) and (goal := asking.after("wondering")) is None:
            return None
        goal = goal or asking.without("planning")
        chore, cosine = plans.nearest_chore(without_ids(goal), self._meanings)
        named = self._named(things_in(tokenize(goal, self._tables.nouns)))
        verb = plans.handling(goal.split(), named)
        if verb and (cosine < plans.SAME_CHORE or asking.listed) and not is_loose:
            return plans.of_chore(verb, dict(zip(("it", "there"), named, strict=False)), truth)
        if cosine >= (plans.SAME_CHORE if is_loose else plans.LIKE_CHORE):
            notes = plans.of_chore(chore, {}, truth)
            other = None if notes.subjects else plans.of_need(goal, truth, self._meanings)
            return other if other and other.subjects else notes
        return None if is_loose else plans.of_need(without_ids(goal), truth, self._meanings)

    def _named(self, things: list[Description]) -> list[SceneObject]:
        """The best object for each, as far as the first that is not here."""
        found = []
        for ranking in map(self._truth.search.find, things):
            if not len(ranking.rows) or ranking.named[0] < LIKELY:
                break
            found.append(self._truth.layout.entries[ranking.rows[0]])
        return [entry for entry in found if entry.id >= 0]


def _is_bare(targets: Sequence[Description]) -> bool:
    return not any(target.constraints for target in targets)
