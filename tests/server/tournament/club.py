"""A tournament with no server, run as its organiser would."""

from itertools import count

from rebelote.server.tournament.core import commands, rounds, views
from rebelote.server.tournament.core.decide import decide
from rebelote.server.tournament.core.draft import TournamentDraft
from rebelote.server.tournament.core.events import GameChanged
from rebelote.server.tournament.core.formats.drawing import Lot
from rebelote.server.tournament.core.planning import announce
from rebelote.server.tournament.core.state import Game


class Club:
    def __init__(self, teams, seed="seed", **terms):
        numbers = map(str, count())
        announced = announce(commands.NewTournament("Concours", **terms), "organiser")
        self.draft = TournamentDraft(lambda: (next(numbers), next(numbers)), announced)
        self._public = None
        self.lot = Lot(seed, numbers.__next__)
        for number in range(teams):
            self.do(commands.Enter([f"Anne {number}", f"Ben {number}"]))

    @property
    def view(self):
        self._public = views.PublicView(self.draft.tournament, self._public)
        return views.listed(self._public.view)

    @property
    def rows(self):
        columns = "place", "points", "wins", "conceded"
        return {row["team"]: tuple(map(row.get, columns)) for row in self.view["standings"]}

    def do(self, command):
        decide("organiser", command, self.draft)

    def play(self, *scores):
        """Open the next round, type these scores, and return its meetings and its bye."""
        number = len(self.view["rounds"]) + 1
        rounds.start(self.draft, commands.Start(number), self.lot)
        for game, score in enumerate(scores, 1):
            self.do(commands.Score(number, game, score))
        drawn = self.view["rounds"][-1]
        return [tuple(game["teams"]) for game in drawn["games"]], drawn.get("bye")

    def report(self, number, *deals):
        """Have a game of the latest round end with these deals, as its table would."""
        drawn = self.draft.tournament.rounds
        score = tuple(map(sum, zip(*deals, strict=True)))
        game = Game(drawn[-1].games[number - 1].teams, "T", score, deals)
        self.draft.emit(GameChanged(len(drawn), number, game))
