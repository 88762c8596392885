"""Point clouds and meshes, rendered through a virtual camera."""
