"""Computer players and the coach: a seat's view in, a move out.

Importing this package is cheap. numba is loaded only when a search is first needed.
"""

from .cache import is_compiled
from .hints import Hint, hint
from .levels import choose
from .loading import warm_up
from .reviews import review
from .vocabulary import LEVELS, Level, Reason

__all__ = [
    "LEVELS",
    "Hint",
    "Level",
    "Reason",
    "choose",
    "hint",
    "is_compiled",
    "review",
    "warm_up",
]
