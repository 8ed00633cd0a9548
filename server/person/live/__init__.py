"""Keeping a person's places, and honouring the passes that stand for them."""
