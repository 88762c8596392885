"""Point clouds and meshes, looked at through a camera that is made up."""
