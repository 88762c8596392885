"""Recordings, read as frames."""
