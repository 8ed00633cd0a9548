"""What the bots know of the classic game alone."""
