"""Computer players and the coach: a seat's view in, a move out.

Importing this package is cheap. numba is loaded only when a search is first needed.
"""

from .arena import Margin
from .cache import is_compiled
from .hints import Hint, hint
from .levels import choose
from .loading import warm_up
from .own_bot import BotError
from .rating import rate
from .reviews import review
from .vocabulary import LEVELS, Level, Reason

__all__ = [
    "LEVELS",
    "BotError",
    "Hint",
    "Level",
    "Margin",
    "Reason",
    "choose",
    "hint",
    "is_compiled",
    "rate",
    "review",
    "warm_up",
]
