"""The bot, which sees only its seat's view."""
