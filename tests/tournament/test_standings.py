"""Pairing and ranking. Pure logic."""

from itertools import combinations, count
from random import Random

import pytest

from rebelote.server.refusals import Refusal
from rebelote.server.tournament import commands, drawing, views
from rebelote.server.tournament.decide import decide
from rebelote.server.tournament.draft import Draft
from rebelote.server.tournament.events import GameChanged
from rebelote.server.tournament.pairing import pair
from rebelote.server.tournament.planning import announce
from rebelote.server.tournament.state import Game


class Club:
    def __init__(self, teams, **terms):
        numbers = map(str, count())
        announced = announce(commands.NewTournament("Concours", **terms), "organiser")
        self.draft = Draft(lambda: (next(numbers), next(numbers)), announced)
        self.lot = drawing.Lot("seed", numbers.__next__)
        for number in range(teams):
            self.do(commands.Enter([f"Anne {number}", f"Ben {number}"]))

    @property
    def view(self):
        return views.listed(views.public_view(self.draft.tournament))

    @property
    def rows(self):
        columns = "place", "points", "wins", "conceded"
        return {row["team"]: tuple(map(row.get, columns)) for row in self.view["standings"]}

    def do(self, command):
        decide("organiser", command, self.draft)

    def play(self, *scores):
        """Open the next round, type these scores, and return its meetings and its bye."""
        number = len(self.view["rounds"]) + 1
        drawing.start(self.draft, commands.Start(number), self.lot)
        for game, score in enumerate(scores, 1):
            self.do(commands.Score(number, game, score))
        drawn = self.view["rounds"][-1]
        return [tuple(game["teams"]) for game in drawn["games"]], drawn.get("bye")


def test_a_bye_and_a_forfeit_are_worth_the_mean_with_a_half_going_up():
    club = Club(5)
    ((a, b), (c, d)), bye = club.play((1000, 945))
    club.do(commands.Forfeit(1, 2, d))
    assert club.rows == {
        a: (1, 1000, 1, 945),
        bye: (2, 973, 1, 973),
        c: (2, 973, 1, 973),
        b: (4, 945, 0, 1000),
        d: (5, 0, 0, 973),
    }


@pytest.mark.parametrize(("rank_by", "places"), [("points", [1, 2, 3, 4]), ("wins", [1, 3, 2, 4])])
def test_teams_are_ranked_by_points_or_by_wins(rank_by, places):
    club = Club(4, rank_by=rank_by)
    (first, second), _ = club.play((900, 800), (700, 600))
    assert [club.rows[team][0] for team in (*first, *second)] == places


def test_a_draw_is_half_a_win_and_fewer_points_conceded_break_a_tie():
    club = Club(6)
    ((a, b), (c, _), (e, _)), _ = club.play((500, 500), (500, 400), (500, 300))
    assert [club.rows[team] for team in (e, c, a, b)] == [
        (1, 500, 1, 300),
        (2, 500, 1, 400),
        (3, 500, 0.5, 500),
        (3, 500, 0.5, 500),
    ]


def test_a_correction_shows_and_leaves_later_pairings():
    club = Club(4)
    ((a, _), _), _ = club.play((900, 100), (800, 200))
    later, _ = club.play()
    club.do(commands.Score(1, 1, (100, 900)))
    first, second = club.view["rounds"]
    assert [game.get("corrected") for game in first["games"]] == [True, None]
    assert [tuple(game["teams"]) for game in second["games"]] == later
    assert club.rows[a] == (4, 100, 0, 900)


def test_neighbours_meet_and_the_lowest_without_a_bye_has_it():
    club = Club(5, rounds=5)
    ((a, b), (c, d)), first_bye = club.play((900, 100), (800, 200))
    assert club.play((0, 0), (0, 0)) == ([(a, c), (first_bye, d)], b)
    byes = [first_bye, b, *(club.play((0, 0), (0, 0))[1] for _ in range(3))]
    assert sorted(byes) == [1, 2, 3, 4, 5]


def test_a_meeting_is_repeated_only_when_it_must_be_and_the_round_says_so():
    club = Club(4, rounds=4)
    for _ in range(4):
        club.play((900, 100), (800, 200))
    assert [each.get("repeats") for each in club.view["rounds"]] == [None, None, None, 2]


def every_pairing(teams):
    if not teams:
        yield []
    for other in teams[1:]:
        rest = [team for team in teams[1:] if team != other]
        yield from ([(teams[0], other), *more] for more in every_pairing(rest))


@pytest.mark.parametrize("seed", range(20))
def test_no_pairing_has_fewer_repeats_or_nearer_opponents(seed):
    teams, random = list(range(8)), Random(seed)
    met = {frozenset(two) for two in combinations(teams, 2) if random.random() < seed / 20}

    def cost(meetings):
        return sum(frozenset(two) in met for two in meetings), sum(
            (a - b) ** 2 for a, b in meetings
        )

    paired = pair(teams, met)
    assert sorted(team for two in paired for team in two) == teams
    assert cost(paired) == min(map(cost, every_pairing(teams)))


def test_a_withdrawn_team_forfeits_and_a_late_one_starts_from_nothing():
    club = Club(4)
    (_, (c, d)), _ = club.play((600, 400))
    club.do(commands.Withdraw(d))
    club.do(commands.Enter(["Late", "Later"]))
    assert (club.rows[c][1:], club.rows[d][1:], club.rows[5][1:]) == (
        (500, 1, 500),
        (0, 0, 500),
        (0, 0, 0),
    )
    meetings, _ = club.play()
    assert {team for two in meetings for team in two} == {1, 2, 3, 4, 5} - {d}


def test_a_tournament_that_was_ended_is_not_drawn_again():
    club = Club(2)
    club.play()
    club.do(commands.Forfeit(1, 1, 1))
    club.do(commands.End())
    with pytest.raises(Refusal, match="the tournament is over"):
        drawing.redraw(club.draft, commands.Redraw(1), club.lot, has_begun=False)


def test_people_who_enter_alone_are_paired_and_a_bot_makes_up_the_number():
    club = Club(0)
    for name in ("Anne", "Ben", "Chloé"):
        club.do(commands.Enter([name]))
    club.play()
    players = [name for team in club.view["teams"] for name in team["players"]]
    assert sorted(players) == ["Anne", "Argine", "Ben", "Chloé"]
    assert club.view["singles"] == {}


def test_duplicate_counts_gains_over_the_mean_of_the_tables_that_played():
    club = Club(8, duplicate=True, hands=2)
    meetings, _ = club.play()
    played = [((162, 0), (0, 0)), ((100, 62), (0, 162)), ((81, 81), (0, 0))]
    for number, deals in enumerate(played, 1):
        score = tuple(map(sum, zip(*deals, strict=True)))
        club.draft.emit(GameChanged(1, number, Game(meetings[number - 1], "T", score, deals)))
    assert {row[1] for row in club.rows.values()} == {0}
    assert "seed" not in club.view["rounds"][0]
    with pytest.raises(Refusal, match="declare a forfeit"):
        club.do(commands.Score(1, 4, (1, 2)))
    club.do(commands.Forfeit(1, 4, meetings[3][0]))

    # The mean margins are 200/3 and -54.
    assert [[club.rows[team][1:] for team in two] for two in meetings] == [
        [(149.33, 1, 0), (-149.33, 0, 0)],
        [(-136.67, 0, 0), (136.67, 1, 0)],
        [(-12.67, 0, 0), (12.67, 1, 0)],
        [(0, 0, 0), (0, 1, 0)],
    ]
