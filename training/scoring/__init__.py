"""Scoring maps, masks, poses and talk against the truth."""
