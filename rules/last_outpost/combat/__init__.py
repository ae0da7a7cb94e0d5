"""Combat Resolution."""
