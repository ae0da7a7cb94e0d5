"""The strong bot, which searches whole activations. It too sees only its seat's view."""
