"""Reactive orders: Return Fire, Snapshot and Intercept."""
