"""What the page and the downloads show of a view."""
