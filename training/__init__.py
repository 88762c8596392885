"""Evaluation and training. It imports the package, and the package never imports it."""
