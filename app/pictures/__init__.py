"""Pictures: taking them in, cutting and scaling them, and zips of them. All of it blocks."""
