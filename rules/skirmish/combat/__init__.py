"""Dice pools, attacks and what they do."""
