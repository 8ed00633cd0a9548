"""All 32 cards at once: three each, two each, three each."""

from typing import Final

from rebelote.rules.deals.dealing import Dealing

DEALING: Final = Dealing(packets=(3, 2, 3), turns_up=False)
