"""A hand written down, and read back."""
