"""Between missions: the debrief, the muster and the records."""
