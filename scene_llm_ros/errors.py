"""The exceptions that a user can cause. Each message names the cause and, if any, the remedy."""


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
