"""Three cards each, then two, and one turned up. The rest follows the take."""

from typing import Final

from rebelote.rules.deals.dealing import Dealing

DEALING: Final = Dealing(packets=(3, 2), turns_up=True)
