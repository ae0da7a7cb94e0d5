"""Combat: the fight's state, its turns, melee, damage, and the GM's hand in all of them."""
