"""Words, for every stage: tokens, phrase lists, and putting a query or an object into English."""
