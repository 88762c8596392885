"""The `chat` reasoner: an OpenAI-compatible server writes the typed query."""
