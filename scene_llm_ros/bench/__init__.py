"""Measuring speed and memory on the user's own computer."""
