"""A room, its roster and feed, and a change to it in the making."""
