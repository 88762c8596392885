"""The page that `scene-llm show` opens, on viser."""
