"""What the bots know of Contrée and Coinche alone."""
