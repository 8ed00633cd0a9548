"""What a worker has for each tournament that someone is at."""
