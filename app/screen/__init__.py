"""Regions and Jinja: the only exit for game data."""
