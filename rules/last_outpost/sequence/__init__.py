"""The Special Game Sequence, and how the game waits for its players."""
