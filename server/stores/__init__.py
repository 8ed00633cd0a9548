"""Where tables are kept: SQLite for one process, Redis for several."""
