"""Resources, and the caches that restock them."""
