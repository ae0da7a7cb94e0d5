"""Initial Setup: the opening group, the squad and its posts."""
