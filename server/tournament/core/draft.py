"""A decision in the making: the events so far, and what its author will be answered."""

from collections.abc import Callable
from typing import Any

from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal

from .events import Event, apply
from .state import Game, Round, Team, Tournament


class TournamentDraft:
    """`new_token` gives a token, and the member whom it names."""

    record: tuple[int, dict[str, Any]] | None = None
    summary: tuple[int, Any] | None = None

    def __init__(self, new_token: Callable[[], tuple[str, MemberId]], state: Tournament) -> None:
        self.tournament = state
        self.new_token = new_token
        self.events: list[Event] = []
        self.answer: dict[str, Any] = {}

    def emit(self, event: Event) -> None:
        self.tournament = apply(self.tournament, event)
        self.events.append(event)

    def finish(self) -> Tournament:
        return self.tournament

    def team(self, number: int) -> Team:
        """That team, or a refusal."""
        if not self.tournament.has_team(number):
            raise Refusal("not_found", f"there is no team {number}", "no_such_team")
        return self.tournament.team(number)

    def round(self, number: int) -> Round:
        """That round, or a refusal."""
        if not 1 <= number <= len(self.tournament.rounds):
            raise Refusal("not_found", f"round {number} has not been drawn", "no_such_game")
        return self.tournament.rounds[number - 1]

    def game(self, in_round: int, number: int) -> Game:
        """That game, or a refusal."""
        games = self.round(in_round).games
        if not 1 <= number <= len(games):
            raise Refusal("not_found", f"round {in_round} has no game {number}", "no_such_game")
        return games[number - 1]
