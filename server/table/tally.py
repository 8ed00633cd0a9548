"""Who has won what over a table's matches. A person is known by name, so any browser will do."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from rebelote.rules.seats import SEATS, team_of

from .protocol import LineupView, MoverView, PastMatch, SheetLine, TallyLine

Feat: TypeAlias = Literal["matches", "won", "taken", "made", "capots"]
_Key: TypeAlias = tuple[bool, str]


class Player(NamedTuple):
    """A person, or a bot in a seat of its own."""

    name: str
    is_bot: bool

    @property
    def key(self) -> _Key:
        """The same whatever the name's case. People sort before bots."""
        return self.is_bot, self.name.casefold()


class _Cast:
    """The players of one match. Someone who changed names in it goes by the last."""

    def __init__(self, lineups: Iterable[LineupView]) -> None:
        players = (player for lineup in lineups for player in lineup["players"])
        self._names = {player["id"]: player["name"] for player in players if "id" in player}

    def player(self, mover: MoverView) -> Player:
        return Player(self._names.get(mover.get("id", ""), mover["name"]), "id" not in mover)


def main_players(lineups: Collection[LineupView]) -> list[Player]:
    """Whoever played most of a match's hands in each seat; of equals, the later."""
    cast = _Cast(lineups)
    return [_commonest([cast.player(each["players"][seat]) for each in lineups]) for seat in SEATS]


class Tally:
    """Give it the matches oldest first: a name is spelt as it last was."""

    def __init__(self) -> None:
        self._players: dict[_Key, Player] = {}
        self._feats: dict[tuple[_Key, ...], Counter[Feat]] = {}

    def add(self, match: PastMatch) -> None:
        """Count a match. One that was abandoned counts only for its hands."""
        lineups = match["lineups"]
        cast = _Cast(lineups.values())
        for line, lineup in zip(match["sheet"].values(), lineups.values(), strict=True):
            self._add_hand(line, lineup, cast)
        if "abandoned" not in match:
            players = main_players(lineups.values())
            for team in (0, 1):
                pair = players[team::2]
                self._credit(pair, pair, "matches")
                if team == match.get("winner"):
                    self._credit(pair, pair, "won")

    def lines(self, size: Literal[1, 2]) -> list[TallyLine]:
        """Those of people, or of pairs, best first."""
        lines = [self._line(keys) for keys in sorted(self._feats) if len(keys) == size]
        return sorted(lines, key=_rank)

    def _add_hand(self, line: SheetLine, lineup: LineupView, cast: _Cast) -> None:
        players = [*map(cast.player, lineup["players"])]
        capot = (
            line["score"].index(max(line["score"]))
            if line["outcome"] == "capot"
            else line.get("capot")
        )
        if capot is not None:
            self._credit(players[capot::2], players[capot::2], "capots")
        # What a stand-in or the clock took is nobody's contract.
        if "taker" in lineup and not lineup["taker"].get("bot"):
            seat, taker = line["taker"], cast.player(lineup["taker"])
            pair = taker, players[(seat + 2) % 4]
            self._credit([taker], pair, "taken")
            if line["outcome"] == "made" or capot == team_of(seat):
                self._credit([taker], pair, "made")

    def _credit(self, people: Sequence[Player], pair: Sequence[Player], feat: Feat) -> None:
        by_key = {player.key: player for player in pair}
        self._players |= by_key
        credited: set[tuple[_Key, ...]] = {(player.key,) for player in people}
        # After a change of seats, one person may stand for both of a team's.
        for keys in credited | {tuple(sorted(by_key))}:
            if keys not in self._feats:
                self._feats[keys] = Counter()
            self._feats[keys][feat] += 1

    def _line(self, keys: tuple[_Key, ...]) -> TallyLine:
        players, feats = [self._players[key] for key in keys], self._feats[keys]
        return TallyLine(
            names=[player.name for player in players],
            bots=[player.is_bot for player in players],
            matches=feats["matches"],
            won=feats["won"],
            taken=feats["taken"],
            made=feats["made"],
            capots=feats["capots"],
        )


def _commonest(players: Sequence[Player]) -> Player:
    counts = Counter(player.key for player in players)
    return max(reversed(players), key=lambda player: counts[player.key])


def _rank(line: TallyLine) -> tuple[int, ...]:
    """Most wins; then, among those who have played one, fewest matches; then most contracts."""
    return -line["won"], not line["matches"], line["matches"], -line["made"], -line["capots"]
