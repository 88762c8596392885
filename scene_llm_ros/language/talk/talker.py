"""Answering an open-ended request: take notes, let the model write, and check what it wrote."""

from collections.abc import Callable
from dataclasses import dataclass

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.geometric import Grounding
from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.talk.checking import Checked, check
from scene_llm_ros.language.talk.claims import FactChecker
from scene_llm_ros.language.talk.notes import Notes
from scene_llm_ros.language.talk.portraits import MAX_SUMMED
from scene_llm_ros.language.talk.topics import Topics
from scene_llm_ros.language.text.sentences import listing, sentence
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot


@dataclass(frozen=True)
class Speech:
    notes: Notes
    draft: str
    """As the model wrote it."""
    checked: Checked
    answer: Answer


class Talker:
    def __init__(self, indexer: Indexer, say: Callable[[str], str | None]) -> None:
        """`say` writes from notes. It gives None if its model does not talk."""
        self._indexer, self._say = indexer, say

    def speak(self, snapshot: Snapshot, request: Request, grounding: Grounding) -> Speech | None:
        """None unless the request is open-ended, and the scene has places to tell of."""
        if snapshot.is_video or not snapshot.present:
            return None
        indexer = self._indexer
        facts = FactChecker(indexer.search(snapshot, request.viewpoint))
        scene_index = indexer.index_of(snapshot)
        notes = Topics(request.question, grounding, scene_index, facts, indexer.meanings).notes()
        if notes is None or (draft := self._say(str(notes))) is None:
            return None
        checked = check(draft, notes, facts)
        return Speech(notes, draft, checked, _answer(notes, checked, grounding))


def _answer(notes: Notes, checked: Checked, grounding: Grounding) -> Answer:
    text, subjects, warnings = checked.text, _subjects(notes, checked, grounding), []
    if unnamed := [entry for entry in subjects if entry not in checked.named]:
        text = f"{text} {sentence(f'see {listing(unnamed)}')}".strip()
    if checked.false:
        warnings.append(f"{len(checked.false)} of the model's statements were repaired or dropped.")
    if notes.topic == "summary" and len(subjects) > MAX_SUMMED:
        warnings.append(f"Only the first {MAX_SUMMED} are placed.")
    return Answer(
        Status.ANSWERED if subjects else Status.NOT_FOUND,
        text or "I have seen nothing that fits.",
        notes.short or (subjects[0].label if subjects else "none"),
        tuple(ObjectSummary.of(entry) for entry in subjects),
        f"Written from the notes: {str(notes).strip()}.",
        tuple(warnings),
    )


def _subjects(notes: Notes, checked: Checked, grounding: Grounding) -> list[SceneObject]:
    """Those of a plan or of the scene are the ones that the text has kept. A plan's first is the
    one that best serves its goal."""
    if notes.topic not in ("plan", "scene"):
        return list(notes.subjects)
    kept = [entry for entry in notes.subjects if entry in checked.named] or list(notes.subjects)
    is_need = grounding.query and any(target.need for target in grounding.query.targets)
    best = [entry.id for entry in grounding.answer.objects[:1] if is_need]
    return sorted(kept, key=lambda entry: entry.id not in best)
