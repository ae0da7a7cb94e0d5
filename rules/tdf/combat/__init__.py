"""How to resolve actions: pools, a trooper's orders and defence."""
