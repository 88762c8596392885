"""Why there is no engine. Each message is a sentence that ends up in a warning or an error."""


class EngineError(Exception):
    """It could not be built, loaded or run, perhaps only this time, as when memory is short."""


class RejectedEngineError(EngineError):
    """Building it again would very likely end the same way, so the verdict is kept."""
