"""Mission creation: the site, the enemy and the landing."""
