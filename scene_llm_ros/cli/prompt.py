"""`scene-llm ask` with no question: a conversation."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from scene_llm_ros.cli.conversing import begin
from scene_llm_ros.cli.pictures import Pictures
from scene_llm_ros.cli.printing import print_answer
from scene_llm_ros.cli.sources import Source
from scene_llm_ros.errors import InputError, printable_lines
from scene_llm_ros.language.request import Request

HISTORY_LINES = 1000
LEAVING = ("exit", "quit")
GREETING = "Ask away, and follow up. The arrow keys recall questions, and Ctrl-D leaves."


def converse(source: Source, defaults: Request, as_json: bool, pictures: Pictures) -> None:
    source.warm_up()
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    ask = begin(source)
    for line in filter(None, map(str.strip, _typed() if sys.stdin.isatty() else sys.stdin)):
        if line.casefold() in LEAVING:
            return
        try:
            answer = ask(replace(defaults, question=line))
        except InputError as error:  # a robot that has gone may come back
            print(printable_lines(error), file=sys.stderr)
            continue
        print_answer(answer, as_json)
        pictures.show(answer)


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
