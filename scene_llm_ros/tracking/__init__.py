"""Following objects between frames: propagation, association, evidence and merging."""
