"""What the GM prepares in private: scenes, NPCs and handouts, and the file that holds them."""
