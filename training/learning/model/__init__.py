"""The token model in the form that learns. `language/tokens` runs its checkpoints."""
