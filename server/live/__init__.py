"""Tables in play: replicas of the log, the people connected to them, and their clocks."""
