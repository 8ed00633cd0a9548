"""A table's HTTP routes."""
