"""Matching words by meaning, with a sentence encoder."""
