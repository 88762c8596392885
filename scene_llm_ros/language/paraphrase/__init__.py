"""Putting a freely worded question or reply into the plain words that the grammar reads."""
