"""What a worker has for each table at which it holds a socket."""
