"""Scoring perception on real recordings and on generated rooms."""
