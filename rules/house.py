"""House rules: the points on which a table may depart from the classic game."""

from typing import Final

from msgspec import Struct


class House(Struct, frozen=True):
    """The defaults are classic Belote."""

    declarations: bool = True
    """Sequences and carrés score. Belote scores either way."""
    undertrump: bool = True
    """A player who cannot beat an opponent's trump must still play a lower one."""
    rounding: bool = False
    """Scores are rounded to tens, which makes a capot 250."""


CLASSIC: Final = House()
