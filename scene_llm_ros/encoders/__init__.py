"""Networks that turn pictures and text into vectors."""
