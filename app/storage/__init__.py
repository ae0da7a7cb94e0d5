"""The database, and the only readers and writers of it."""
