"""What the host chooses for a table."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from rebelote.rules import House
from rebelote.server.refusals import Refusal

from .names import clean_table_name

Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]


class Options(Struct, frozen=True):
    """As they are stored. Each is described in the protocol's reference."""

    target: int = 501
    declarations: bool = True
    undertrump: bool = True
    rounding: bool = False
    pace: Pace = "normal"
    clock: int = 0
    auto_deal: bool = False
    hints: bool = False
    listed: bool = False
    locked: bool = False
    take_backs: bool = True
    name: str = ""

    @property
    def house(self) -> House:
        """The house rules among the options."""
        return House(self.declarations, self.undertrump, self.rounding)

    def changed(self, changes: Mapping[str, object]) -> "Options":
        """These options with a client's changes, checked."""
        try:
            options = msgspec.convert({**asdict(self), **changes}, _Offered)
        except msgspec.ValidationError as error:
            raise Refusal("bad_message", f"options: {error}".replace("`$.", "`")) from None
        if options.clock and not 5 <= options.clock <= 300:
            raise Refusal("bad_message", "options: `clock` is 0, or from 5 to 300 seconds")
        return replace(Options(**asdict(options)), name=clean_table_name(options.name))


class _Offered(Options, frozen=True, forbid_unknown_fields=True):
    """What a client may choose today, which is no limit on what a stored table holds."""

    target: Literal[501, 1001] = 501
