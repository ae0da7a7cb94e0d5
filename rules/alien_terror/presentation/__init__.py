"""The regions of the table, the notebook and the reveal."""
