"""How much the suite tries. Every test runs either way, but THOROUGH=1 gives some more to do."""

import math
import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def share(count):
    """A third of that many samples, or all of them in a thorough run."""
    return count if THOROUGH else math.ceil(count / 3)
