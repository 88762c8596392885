"""Finding one scene in another, whatever their frames, and telling what differs between them."""
