"""Bots, hints and reviews, kept off the event loop so that thinking delays no table."""
