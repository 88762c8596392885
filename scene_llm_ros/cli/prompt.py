"""`scene-llm ask` with no question: one question after another."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from scene_llm_ros.cli.printing import print_answer
from scene_llm_ros.cli.sources import Source
from scene_llm_ros.errors import InputError
from scene_llm_ros.language.dialogue.follow_ups import with_referent
from scene_llm_ros.language.request import Request

HISTORY_LINES = 1000
LEAVING = ("exit", "quit")
GREETING = "Ask away. The arrow keys recall questions, 'it' is the last object, and Ctrl-D leaves."


def converse(source: Source, defaults: Request, as_json: bool) -> None:
    source.warm_up()
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    last_id: int | None = None
    for line in filter(None, map(str.strip, _typed() if sys.stdin.isatty() else sys.stdin)):
        if line.casefold() in LEAVING:
            return
        try:
            answer = source.ask(replace(defaults, question=with_referent(line, last_id)))
        except InputError as error:  # a robot that has gone may come back
            print(error, file=sys.stderr)
            continue
        print_answer(answer, as_json)
        last_id = answer.objects[0].id if answer.objects else last_id


def _typed() -> Iterator[str]:
    import readline

    state = Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser()
    history = state / "scene_llm_ros/history"
    readline.set_history_length(HISTORY_LINES)
    with suppress(OSError):
        history.parent.mkdir(parents=True, exist_ok=True)
        readline.read_history_file(history)
    print(GREETING, file=sys.stderr)
    while True:
        try:
            line = input("> ")
        except KeyboardInterrupt:
            print()
            if not readline.get_line_buffer().strip():
                return
        except EOFError:
            print()
            return
        else:
            with suppress(OSError):
                readline.write_history_file(history)
            yield line
