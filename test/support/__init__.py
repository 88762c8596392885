"""Inputs with known answers, shared by the tests."""
