"""Troopers: ranks, classes, gear and advancement."""
