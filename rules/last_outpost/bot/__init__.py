"""A commander for an empty seat."""
