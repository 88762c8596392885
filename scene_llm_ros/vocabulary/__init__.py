"""The words: things, colours and the phrases of questions."""
