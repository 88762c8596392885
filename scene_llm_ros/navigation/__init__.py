"""Where a robot can stand to be at an object."""
