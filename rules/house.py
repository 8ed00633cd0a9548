"""House rules: the points on which one table's game may differ from another's."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

GameName: TypeAlias = Literal["classic", "contree", "coinche"]


class House(Struct, frozen=True):
    """The defaults are classic Belote. `house_rules` gives those of any game."""

    declarations: bool = True
    """Sequences and carrés score. Belote scores either way."""
    undertrump: bool = True
    """A player who cannot beat an opponent's trump must still play a lower one."""
    rounding: bool = False
    """Scores are rounded to tens."""
    overtrump_partner: bool = True
    """A player who chooses to trump a partner's trump must beat it if they can."""
    hold_litige: bool = True
    """After a litige the takers' total is held over."""
    special_trumps: bool = False
    """Sans atout and tout atout may be bid."""
    outscore: bool = False
    """The takers must also have more than the defenders."""
    cards_only: bool = False
    """Belote and declarations do not help to reach the bid."""
    bid_only: bool = False
    """A hand scores its bid, not its cards."""


CLASSIC: Final = House()

_CONTREE: Final = {
    "declarations": False,
    "undertrump": False,
    "rounding": True,
    "overtrump_partner": False,
    "special_trumps": False,
    "outscore": False,
    "cards_only": False,
    "bid_only": False,
}
USUAL_RULES: Final[dict[GameName, dict[str, bool]]] = {
    "classic": {
        "declarations": True,
        "undertrump": True,
        "rounding": False,
        "overtrump_partner": True,
        "hold_litige": True,
    },
    "contree": _CONTREE,
    "coinche": _CONTREE | {"declarations": True, "special_trumps": True, "outscore": True},
}
"""The rules that are part of each game, as it is usually played."""


def house_rules(game: GameName, changes: Mapping[str, bool] | None = None) -> House:
    """The game's usual rules, with these changes. Raises `ValueError`."""
    usual = USUAL_RULES[game]
    for rule in changes or ():
        if rule not in usual:
            raise ValueError(f"{rule!a:.40} is not a rule of {game}, which has {', '.join(usual)}")
    return House(**dict.fromkeys(House.__struct_fields__, False) | usual | dict(changes or {}))


def rules_of(game: GameName, house: House) -> dict[str, bool]:
    return {rule: getattr(house, rule) for rule in USUAL_RULES[game]}
