"""What a tournament's clients are sent. The page's types are generated from these."""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta

from rebelote.rules.calls import Bid
from rebelote.rules.cards import Card
from rebelote.rules.seats import Seat
from rebelote.rules.views.hand_view import Phase as TablePhase
from rebelote.rules.views.hand_view import ResultView, Score, TrickView
from rebelote.server.table.core.protocol import BySeat

from .state import Phase

TwoNames: TypeAlias = Annotated[list[str], Meta(min_length=2, max_length=2)]


class TeamLine(TypedDict):
    number: int
    name: str
    players: TwoNames
    named: NotRequired[bool]
    bots: NotRequired[list[int]]
    withdrawn: NotRequired[bool]


class GameLine(TypedDict):
    teams: Score
    table: NotRequired[str]
    score: NotRequired[Score]
    gain: NotRequired[float]
    forfeit: NotRequired[int]
    both: NotRequired[bool]
    corrected: NotRequired[bool]


class RoundLine(TypedDict):
    games: dict[str, GameLine]
    hands: int
    bye: NotRequired[int]
    awarded: NotRequired[dict[str, float]]
    repeats: NotRequired[int]
    last_hand: NotRequired[bool]
    seed_hash: NotRequired[str]
    seed: NotRequired[str]


class StandingLine(TypedDict):
    place: int
    team: int
    points: float
    wins: float
    conceded: int


class Role(TypedDict):
    role: Literal["organiser", "helper", "player", "single", "link", "visitor"]
    team: NotRequired[int]
    player: NotRequired[int]
    single: NotRequired[str]
    co: NotRequired[bool]
    bound: NotRequired[bool]
    link_ended: NotRequired[bool]
    asked: NotRequired[str]
    asking: NotRequired[str]
    moved: NotRequired[bool]


class Progress(TypedDict):
    phase: TablePhase
    hands: int
    present: BySeat[bool]
    score: NotRequired[Score]


class TournamentView(TypedDict):
    """As a socket has it: what the route lists is keyed by number here, so that diffs are small."""

    name: str
    phase: Phase
    planned_rounds: int
    hands: int
    rank_by: Literal["points", "wins"]
    duplicate: bool
    real_cards: bool
    entries_open: bool
    options: Annotated[dict[str, Any], Meta(title="Options")]
    teams: dict[str, TeamLine]
    singles: dict[str, str]
    rounds: dict[str, RoundLine]
    standings: dict[str, StandingLine]
    you: NotRequired[Role]
    tables: NotRequired[dict[str, Progress]]
    links: NotRequired[dict[str, Role]]


class TournamentWelcome(TypedDict):
    type: Literal["welcome"]
    build: str
    seq: int
    view: TournamentView


class Entered(TypedDict):
    team: int
    tokens: TwoNames


class EnteredTeams(TypedDict):
    teams: list[Entered]
    singles: NotRequired[list[str]]


class DealAtTable(TypedDict):
    game: int
    table: str
    teams: Score
    names: BySeat[str]
    bids: list[Bid]
    bidders: list[Seat]
    tricks: list[TrickView]
    result: ResultView
    gain: float


class ComparedDeal(TypedDict):
    dealer: Seat
    deck: list[Card]
    turned: NotRequired[Card]
    hands: BySeat[list[Card]]
    mean: float
    tables: list[DealAtTable]
