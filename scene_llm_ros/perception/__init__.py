"""Detecting and segmenting the things in one frame."""
