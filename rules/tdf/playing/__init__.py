"""Playing the game: rounds, pods, the story, and the ways a mission ends."""
