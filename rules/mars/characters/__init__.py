"""Abilities & Specialties: a character, its sheet as a file, and making and changing one."""
