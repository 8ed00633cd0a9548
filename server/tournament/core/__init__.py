"""A tournament's own logic: teams, rounds, pairings and standings. Pure, like a table's."""
