"""Following objects between frames: propagation, association, consensus and merging."""
