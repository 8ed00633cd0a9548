"""What each kind of log says of itself, and what is done alike to logs of any kind."""
