"""Rooms while they are in memory: their locks, bots and the sweep."""
