"""What an administrator does to a store, with or without a server running on it."""
