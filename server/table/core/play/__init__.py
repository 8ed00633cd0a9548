"""The match in play, and what is due in it."""
