"""All that a tournament is. Events and snapshots store these types."""

from bisect import bisect_left
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rebelote.bots import Level
from rebelote.rules.seats import ByTeam
from rebelote.server.ids import MemberId
from rebelote.server.table.core.options import Options

TeamNumber: TypeAlias = int
Phase: TypeAlias = Literal["entries", "playing", "between", "over"]


class Binding(Struct, frozen=True, omit_defaults=True):
    """A place belongs to one device, whose token nobody else was given."""

    others: tuple[MemberId, ...] = ()
    """Who may ask for it: its link, then the devices that have had it or asked."""
    asker: MemberId = ""
    ends_link: bool = False
    """The asker wants there to be no others."""
    given_by: MemberId = ""
    """The last holder, if they agreed."""
    ousted: tuple[MemberId, ...] = ()
    """Those of the others who lost it while away, earliest first. No later holder can end them
    but by refusing their request."""


class Player(Struct, frozen=True, omit_defaults=True):
    """A person, known by their token's hash as at a table; or a bot."""

    name: str
    member: MemberId = ""
    level: Level | None = None
    binding: Binding | None = None


class Team(Struct, frozen=True, omit_defaults=True):
    """A fixed pair."""

    number: TeamNumber
    players: tuple[Player, Player]
    name: str = ""
    """With none, it goes by its players'."""
    withdrawn: bool = False

    @property
    def title(self) -> str:
        return self.name or " & ".join(player.name for player in self.players)

    @property
    def is_of_bots(self) -> bool:
        return all(player.level for player in self.players)

    def with_player(self, place: int, player: Player) -> "Team":
        first, second = self.players
        return replace(self, players=(first, player) if place else (player, second))


class Game(Struct, frozen=True, omit_defaults=True):
    """Two teams' meeting."""

    teams: tuple[TeamNumber, TeamNumber]
    table: str | None = None
    score: ByTeam | None = None
    deals: tuple[ByTeam, ...] = ()
    """In duplicate, the score of each."""
    forfeited: tuple[TeamNumber, ...] = ()
    corrected: bool = False
    left: tuple[TeamNumber, ...] = ()
    """Those of the forfeited who did so by withdrawing, which coming back undoes."""

    @property
    def has_result(self) -> bool:
        """Whether the round no longer waits for it."""
        return self.score is not None or bool(self.forfeited)


class Round(Struct, frozen=True, omit_defaults=True):
    """One game for every team, but for a bye."""

    games: tuple[Game, ...]
    hands: int
    seed: str
    """In duplicate the deals follow from it, so it is secret until the round is over."""
    bye: TeamNumber | None = None
    repeats: int = 0
    last_hand: bool = False
    dropped: tuple[str, ...] = ()
    """The tables of the draw that this one replaced."""
    bye_left: bool = False
    """The team with the bye withdrew before the round was over, which forfeits it."""

    @property
    def is_over(self) -> bool:
        """Whether every game has a result."""
        return all(game.has_result for game in self.games)


class Plan(Struct, frozen=True):
    """What the organiser may change as the evening goes."""

    rounds: int
    hands: int
    entries_open: bool = True
    ended: bool = False


class Tournament(Struct, frozen=True):
    """Teams, rounds and games are in the order of their numbers. Only teams' may have gaps."""

    name: str
    organiser: MemberId
    plan: Plan
    options: Options
    rank_by: Literal["points", "wins"]
    duplicate: bool
    real_cards: bool
    helper: MemberId = ""
    teams: tuple[Team, ...] = ()
    singles: dict[MemberId, Player] = {}
    """Those who entered alone, by their link, until the first draw pairs them."""
    rounds: tuple[Round, ...] = ()
    co_organiser: MemberId = ""
    helper_by: MemberId = ""
    """Who made the helper's link."""

    @property
    def phase(self) -> Phase:
        """Where the evening stands."""
        # An earlier round waits too, once one of its results has been cleared.
        if not all(each.is_over for each in reversed(self.rounds)):
            return "playing"
        if self.plan.ended or len(self.rounds) >= self.plan.rounds:
            return "over"
        return "between" if self.rounds else "entries"

    def team(self, number: TeamNumber) -> Team:
        return self.teams[bisect_left(self.teams, number, key=lambda team: team.number)]

    def has_team(self, number: int) -> bool:
        return any(team.number == number for team in self.teams)

    @property
    def next_number(self) -> TeamNumber:
        """For a team that brings none of its own."""
        return self.teams[-1].number + 1 if self.teams else 1
