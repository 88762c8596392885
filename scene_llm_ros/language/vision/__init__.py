"""Questions that only a picture can settle, put to a vision-language model."""
