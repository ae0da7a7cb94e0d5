"""Enemy Activation and Enemy Entrance."""
