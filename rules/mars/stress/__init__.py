"""Mental Stress: the track, and the traumas that it leaves."""
