"""The mapper: from frames to a memory of named objects."""
