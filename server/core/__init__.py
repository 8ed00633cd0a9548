"""What the kinds of log share, with no I/O."""
