"""Engineering rules: building devices and repairing them."""
