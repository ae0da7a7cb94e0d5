"""Telling people who are not looking that a room waits for them: by Web Push, and by a room's webhook."""
