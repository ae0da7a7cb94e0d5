"""The game sequence: the Activation Deck and the end of a turn."""
