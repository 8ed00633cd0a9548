"""The host's role and powers."""
