"""Running one of the commands here, so that a user's mistake is one line and exit status 2."""

import logging
import sys

import typer

from scene_llm_ros.api import SceneLlmError
from scene_llm_ros.cli.main import UsageError


def run(app: typer.Typer, name: str) -> None:
    logging.basicConfig(format="%(message)s")
    for package in ("scene_llm_ros", "training", "__main__"):
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        sys.exit(app(standalone_mode=False))
    except (UsageError, SceneLlmError) as error:
        message = str(error) if isinstance(error, SceneLlmError) else error.format_message()
        print(f"{name}:", *message.split(), file=sys.stderr)
        sys.exit(2)
