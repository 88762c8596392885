"""Training the token model."""
