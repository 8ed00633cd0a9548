"""A log of any kind: its stored formats, and a worker's replica of it."""
