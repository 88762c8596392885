"""Running a mapper on a live camera: its thread, and the choice of the scene to resume."""
