"""A scene's map: its tokens, its fog and what is drawn on it. All of this is ours, not the quickstart's."""
