"""Who is at a table, where they sit, and how a seat changes hands."""
