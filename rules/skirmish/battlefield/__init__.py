"""The table and its scenery: measuring, sight and routes."""
