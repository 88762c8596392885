"""One browser tab: a question box, its conversation, and the objects by room, beside the scene."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.page.panel import answer_html, earlier_html, title_of
from scene_llm_ros.view.page.stage import Framing, Stage

MAX_LISTED = 500  # objects, since each is a button
MAX_EARLIER = 20  # turns that can be read again


class Tab:
    """No other tab sees what is asked or lit here. Its methods can be called from any thread."""

    def __init__(
        self,
        client: Any,
        framing: Framing,
        latest: Callable[[], Snapshot],
        ask: Callable[[str], Answer],
    ) -> None:
        self._gui, self._latest, self._ask = client.gui, latest, ask
        self._stage = Stage(client.scene, framing)
        self._lock, self._asking = threading.Lock(), threading.Lock()
        self._answer: Answer | None = None
        self._turns: deque[tuple[str, str]] = deque(maxlen=MAX_EARLIER + 1)
        self._lit: list[int] = []
        self._scene_id, self._listed = "", dict[str, Any]()
        with self._gui.add_form(None) as form:
            question = self._gui.add_text("Question", "")
            self._button = self._gui.add_button("Ask")
        self._button.on_click(lambda _: form.submit())
        form.on_submit(lambda _: self._submit(question))
        self._reply = self._gui.add_html("")
        self._history = self._gui.add_html("")
        self._labels = self._gui.add_checkbox("Labels", True)
        self._labels.on_update(lambda _: self.refresh())
        self._gui.add_button("Show all").on_click(lambda _: self._light(None, []))
        self.refresh()

    def _submit(self, box: Any) -> None:
        question, box.value = box.value, ""
        self.ask(question)

    def ask(self, question: str) -> None:
        with self._asking:
            self._button.label = "Thinking"
            try:
                answer = self._ask(question)
            except SceneLlmError as error:
                answer = Answer(Status.FAILED, str(error), question=question)
            finally:
                self._button.label = "Ask"
            self._turns.appendleft((answer.question, answer.answer))
            self._light(answer, [own.id for own in answer.objects])

    def refresh(self) -> None:
        with self._lock:
            snapshot = self._latest()
            if snapshot.scene_id != self._scene_id:
                self._scene_id, self._answer, self._lit = snapshot.scene_id, None, []
            lit = list(dict.fromkeys(filter(None, map(snapshot.get, self._lit))))
            poses = self._answer.objects[0].approach if self._answer and lit else ()
            self._stage.draw(snapshot, lit, poses, self._labels.value)
            self._reply.content = answer_html(self._answer, lit, snapshot)
            self._history.content = earlier_html(list(self._turns)[self._answer is not None :])
            self._list(snapshot)

    def _light(self, answer: Answer | None, ids: list[int]) -> None:
        with self._lock:
            self._scene_id, self._answer, self._lit = self._latest().scene_id, answer, ids
        self.refresh()

    def _list(self, snapshot: Snapshot) -> None:
        """Folders are changed in place, so that one that is open stays so."""
        rooms: dict[str, dict[int, str]] = {}
        for entry in snapshot.objects[:MAX_LISTED]:
            rooms.setdefault(entry.room or "objects", {})[entry.id] = title_of(entry)
        for room in self._listed.keys() - rooms.keys():
            self._listed.pop(room)[0].remove()
        for room, titles in rooms.items():
            if room not in self._listed:
                self._listed[room] = self._gui.add_folder(room, expand_by_default=False), {}
            folder, buttons = self._listed[room]
            folder.label = f"{room} ({len(titles)})"
            for key in buttons.keys() - titles.keys():
                buttons.pop(key).remove()
            for key, title in titles.items():
                if key not in buttons:
                    with folder:
                        buttons[key] = self._gui.add_button(title, color="gray")
                    buttons[key].on_click(lambda _, own=key: self._light(None, [own]))
                buttons[key].label = title
