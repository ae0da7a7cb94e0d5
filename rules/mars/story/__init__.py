"""What the GM tells the story with: scenes, NPCs, notes and handouts."""
