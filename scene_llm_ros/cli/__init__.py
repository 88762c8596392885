"""The `scene-llm` command."""
