"""What may be asked of a tournament. The protocol's reference describes each."""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from rebelote.bots import Level
from rebelote.server.table.core.commands import snake_case

MAX_ROUNDS: Final = 20

Rounds: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Hands: TypeAlias = Annotated[int, Meta(ge=0, le=48)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=1)]
EntryKey: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{20,64}\Z")]
_OR_NULL: Final = Meta(title="[number, number] | null")


class NewTournament(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rounds: Rounds = 4
    hands: Hands | None = None
    rank_by: Literal["points", "wins"] = "points"
    duplicate: bool = False
    real_cards: bool = False
    options: Annotated[dict[str, Any], Meta(title="Partial<Options>")] = {}


class Erase(Struct, frozen=True, forbid_unknown_fields=True):
    team: int | None = None
    player: Place | None = None
    single: str | None = None


class SeenGame(Struct, frozen=True, forbid_unknown_fields=True):
    teams: tuple[int, int]
    score: Annotated[tuple[Points, Points] | None, _OR_NULL] = None
    forfeit: int | None = None
    both: bool = False


class _Command(Struct, frozen=True, tag=snake_case):
    pass


class Enter(_Command, frozen=True):
    players: Annotated[list[str], Meta(min_length=1, max_length=2)]
    name: str | None = None
    key: EntryKey | None = None


class EnterBots(_Command, frozen=True):
    level: Level = "standard"


class Start(_Command, frozen=True):
    round: int


class Redraw(_Command, frozen=True):
    round: int


class Score(_Command, frozen=True):
    round: int
    game: int
    score: Annotated[tuple[Points, Points] | None, _OR_NULL]
    saw: SeenGame | UnsetType = UNSET


class Forfeit(_Command, frozen=True):
    round: int
    game: int
    team: int
    both: bool = False
    saw: SeenGame | UnsetType = UNSET


class Withdraw(_Command, frozen=True):
    team: int
    on: bool = True


class DropSingle(_Command, frozen=True):
    single: str


class DropTeam(_Command, frozen=True):
    team: int
    players: tuple[str, str] | None = None


class Rename(_Command, frozen=True):
    team: int
    name: str | None = None
    players: tuple[str, str] | None = None


class NewLink(_Command, frozen=True):
    team: int
    player: Place


class Substitute(_Command, frozen=True):
    team: int
    player: Place
    name: str


class ChangePlan(_Command, frozen=True, tag="plan"):
    rounds: Rounds | None = None
    hands: Hands | None = None
    entries_open: bool | None = None


class End(_Command, frozen=True):
    pass


class LastHand(_Command, frozen=True):
    round: int


class Helper(_Command, frozen=True):
    on: bool = True


class CoOrganiser(_Command, frozen=True):
    on: bool = True


class Organiser(_Command, frozen=True):
    member: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{20}\Z")] | None = None


class Bind(_Command, frozen=True):
    end_link: bool = False


class GivePlace(_Command, frozen=True):
    code: str


class EndLink(_Command, frozen=True):
    pass


Command: TypeAlias = (
    Enter
    | EnterBots
    | Start
    | Redraw
    | Score
    | Forfeit
    | Withdraw
    | DropSingle
    | DropTeam
    | Rename
    | NewLink
    | Substitute
    | ChangePlan
    | End
    | LastHand
    | Helper
    | CoOrganiser
    | Organiser
    | Bind
    | GivePlace
    | EndLink
)
