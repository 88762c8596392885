"""Following objects through plain video, in the image alone."""
