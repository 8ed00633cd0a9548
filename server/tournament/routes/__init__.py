"""A tournament's HTTP routes."""
