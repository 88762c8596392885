"""Poses, cameras, boxes and voxels."""
