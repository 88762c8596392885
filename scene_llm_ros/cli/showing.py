"""`scene-llm show`."""

import logging
import os
import time
import webbrowser
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from io import StringIO
from pathlib import Path

from scene_llm_ros.cli.asking import raise_if_refused
from scene_llm_ros.cli.conversing import begin
from scene_llm_ros.cli.sources import Source
from scene_llm_ros.errors import printable
from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.request import Request

REFRESH_S = 2.0

log = logging.getLogger(__name__)


def show_in_file(source: Source, question: str | None, output: Path, video: str | None) -> None:
    from scene_llm_ros.view.footage import save_footage
    from scene_llm_ros.view.picture import save_picture

    snapshot, answer = source.snapshot(), None
    if question is not None:
        answer = source.ask(Request(question))
        raise_if_refused(answer)
        print(printable(answer.answer))
    if snapshot.is_video:
        save_footage(snapshot, output, [own.id for own in answer.objects] if answer else [], video)
    else:
        save_picture(snapshot, output, answer)


def show_page(source: Source, question: str | None, host: str, port: int, browser: bool) -> None:
    """Until Ctrl-C."""
    from scene_llm_ros.view.page.page import Page
    from scene_llm_ros.view.page.server import PrivateServer

    source.snapshot()  # a bad file is refused before anything listens
    server = PrivateServer(host, port)
    try:
        with suppress(KeyboardInterrupt):
            page = Page(server, source.snapshot, partial(_conversation, source), question)
            print(server.url, flush=True)
            log.info("The page is open until Ctrl-C.")
            if not server.is_local:
                log.warning("Whoever can reach that address can see the scene and ask about it.")
            # With no display, a text browser would take over the terminal.
            if browser and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
                webbrowser.open(server.url)
            while True:
                time.sleep(REFRESH_S)
                page.refresh()
    finally:
        with redirect_stdout(StringIO()):
            server.stop()


def _conversation(source: Source) -> Callable[[str], Answer]:
    answer = begin(source)
    return lambda question: answer(Request(question))
