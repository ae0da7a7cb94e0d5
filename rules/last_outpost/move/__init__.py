"""Move Units & Recreate Teams."""
