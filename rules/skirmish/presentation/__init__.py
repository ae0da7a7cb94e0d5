"""What the page shows of a view. No rule lives here."""
