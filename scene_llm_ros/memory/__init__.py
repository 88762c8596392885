"""What is remembered, and how it is stored. Nothing here imports torch."""
