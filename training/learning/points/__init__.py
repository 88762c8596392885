"""Training the point encoder, and scoring it."""
