"""What the sides fight for: missions, briefings, Tactical Objectives and the score."""
