"""A person's places: their logic in `core`, their upkeep in `live`, and their route."""
