"""Solving tasks: the basic roll, task chains, complications, failing and passive tasks."""
