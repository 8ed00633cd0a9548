"""A tournament: its logic in `core`, its room in `live`, and its routes."""
