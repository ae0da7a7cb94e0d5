"""Direct orders: all that a combatant can do when it is activated."""
