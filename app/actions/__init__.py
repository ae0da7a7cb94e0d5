"""All that a guest can ask of a room."""
