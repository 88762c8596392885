"""The names that join one of our nodes to another."""

OBJECTS = "scene/objects"
FETCH = "scene/_fetch"
"""Hidden: the reasoner gets whole objects here."""
IDLE = "scene/_idle"
"""Hidden: the stamp of the frame that the mapper has finished with, which paces the player."""
