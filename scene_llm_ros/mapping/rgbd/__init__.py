"""Mapping posed RGB-D. `pipeline.py` is the algorithm."""
