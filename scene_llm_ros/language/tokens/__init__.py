"""The `tokens` reasoner: a language model that reads object tokens and points at objects."""
