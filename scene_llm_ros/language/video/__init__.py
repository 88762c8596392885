"""Answering about a scene that is known from pictures alone."""
