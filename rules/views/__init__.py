"""What each viewer may know of a hand, and how that changes."""
