"""How a bot plays, in a seat or as a comrade."""
