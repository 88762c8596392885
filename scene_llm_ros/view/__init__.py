"""Pictures of the map, of tracked masks and of answers."""
