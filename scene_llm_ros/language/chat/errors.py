"""How the `chat` reasoner fails."""

from scene_llm_ros.errors import SceneLlmError


class ChatError(SceneLlmError):
    """The chat server is off or out of reach, or its reply cannot be used."""
