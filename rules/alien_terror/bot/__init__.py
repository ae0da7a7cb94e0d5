"""Bots for the four roles. They work from the view and its notebook, as a player would."""
