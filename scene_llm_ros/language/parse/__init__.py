"""The first stage: from the text of a question to a `Query`."""
