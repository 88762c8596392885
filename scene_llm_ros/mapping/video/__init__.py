"""Mapping plain video: tracking in the image alone, by optical flow."""
