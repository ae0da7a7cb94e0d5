"""Recruitment: building a squad, paying for it and fielding it."""
