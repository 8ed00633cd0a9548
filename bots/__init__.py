"""Computer players and the coach: a seat's view in, a move out.

Importing this package is cheap. numba is loaded only when a search is first needed.
"""

from .levels import LEVELS, Level, choose

__all__ = ["LEVELS", "Level", "choose"]
