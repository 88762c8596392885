"""The page. Each browser tab that opens it gets its own conversation, panel and stage."""

import threading
from collections.abc import Callable
from typing import Any

from scene_llm_ros.language.answer import Answer
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.view.page.stage import Framing
from scene_llm_ros.view.page.tab import Tab


class Page:
    """Its methods can be called from any thread."""

    def __init__(
        self,
        server: Any,
        latest: Callable[[], Snapshot],
        begin: Callable[[], Callable[[str], Answer]],
        opening: str | None = None,
    ) -> None:
        """`begin` gives a new conversation, in which `opening` is the first question."""
        self._server, self._latest, self._begin, self._opening = server, latest, begin, opening
        self._tabs: dict[int, Tab] = {}
        self._asking = threading.Lock()
        self._framing = Framing(server)
        self._framing.take_in(latest().present)
        server.scene.set_up_direction("+z")
        server.gui.configure_theme(
            control_layout="fixed",
            control_width="large",
            dark_mode=True,
            show_logo=False,
            show_share_button=False,
        )
        server.on_client_connect(self._open)

    def refresh(self) -> None:
        for key, tab in list(self._tabs.items()):
            if key in self._server.get_clients():
                tab.refresh()
            else:
                del self._tabs[key]

    def _open(self, client: Any) -> None:
        with self._asking:
            conversation = self._begin()

        def ask(question: str) -> Answer:
            with self._asking:  # a reasoner answers one question at a time
                return conversation(question)

        tab = self._tabs[client.client_id] = Tab(client, self._framing, self._latest, ask)
        if self._opening is not None:
            tab.ask(self._opening)
