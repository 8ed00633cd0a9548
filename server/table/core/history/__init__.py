"""What a table keeps of its finished hands and matches."""
