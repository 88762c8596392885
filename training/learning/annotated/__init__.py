"""Lessons from real scenes, and from questions that were written about them."""
