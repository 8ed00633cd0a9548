"""The play of the cards, which is the same in every game."""
