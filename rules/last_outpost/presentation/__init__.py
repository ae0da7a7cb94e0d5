"""A siege as the page shows it. No rule is here."""
