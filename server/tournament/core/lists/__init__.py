"""A list of teams, as people save or type one: a grid, a role for each column, a tick for each row.

Every list is read by a new process, so only `entering` may import the rest of the tournament.
"""
