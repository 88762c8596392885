"""The exceptions that a user can cause. Each message names the cause and, if any, the remedy."""

import re

# Control characters, line separators, and the marks that turn the direction of writing.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class SceneLlmError(Exception):
    """Base of every error whose message is meant for the user."""


class InputError(SceneLlmError):
    """A recording, image, object list or question file cannot be used."""


class UnknownObject(InputError):
    def __init__(self, object_id: int) -> None:
        super().__init__(f"There is no object {object_id}.")


class SceneFileError(SceneLlmError):
    """A scene file cannot be read or written."""


class ModelError(SceneLlmError):
    """A pretrained model cannot be fetched, loaded or used with this scene."""


class SettingsError(SceneLlmError):
    """A setting is outside its range."""


def one_line(error: BaseException | str) -> str:
    """The gist of a library's exception or message, to quote inside one of our messages."""
    lines = str(error).strip().splitlines()
    return lines[0].rstrip(".") if lines else type(error).__name__


def printable(text: str) -> str:
    """A label, or text read from a picture, must not be able to give a terminal orders."""
    return UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def printable_lines(message: object) -> str:
    """The same for an error or a log record, which may quote a label and have lines of its own."""
    return "\n".join(map(printable, str(message).split("\n")))
