"""Enemy aliens: what they are and what they do."""
