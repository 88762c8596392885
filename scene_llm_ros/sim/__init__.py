"""Furnished rooms, and walks through them rendered with exact ground truth."""
