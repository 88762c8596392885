"""Generated dialogues, whose truth comes from the geometry of generated homes."""
