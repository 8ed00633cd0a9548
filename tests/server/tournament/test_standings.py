"""Ranking, and the plain cases of pairing. Pure logic."""

import csv
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from rebelote.server.refusals import Refusal
from rebelote.server.tournament.core import commands, rounds, views
from rebelote.server.tournament.core.spreadsheet import standings_csv
from rebelote.server.words import LANGUAGES
from tests.server.tournament.club import Club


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
    assert club.view["rounds"][0]["awarded"] == {str(bye): 973, str(c): 973, str(d): 0}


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
        rounds.redraw(club.draft, commands.Redraw(1), club.lot, has_begun=False)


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
        club.report(number, *deals)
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
        [(-324, 0, 0), (0, 1, 0)],
    ]


@pytest.mark.parametrize("others", [(), ((1000, 944),)], ids=["in play", "the last game"])
def test_when_both_teams_of_a_game_withdraw_neither_wins(others):
    club = Club(4)
    (_, gone), _ = club.play(*others)
    for team in gone:
        club.do(commands.Withdraw(team))
    club.do(commands.Score(1, 1, (1000, 944)))
    assert [club.rows[team] for team in gone] == [(3, 0, 0, 972)] * 2
    assert club.view["rounds"][0]["games"][1]["both"]


def test_a_team_that_has_played_keeps_its_win_by_forfeit_when_it_leaves_after_the_round():
    club = Club(4)
    club.play((500, 400), (500, 400))
    (_, (stayed, absent)), _ = club.play((500, 400))
    club.do(commands.Forfeit(2, 2, absent))
    before = club.rows
    club.do(commands.Withdraw(stayed))
    assert club.rows == before


def test_a_team_that_withdraws_without_having_played_keeps_no_bye():
    club = Club(3)
    _, bye = club.play((1000, 944))
    club.do(commands.Withdraw(bye))
    assert club.rows[bye] == (3, 0, 0, 972)


def test_a_team_that_leaves_during_its_bye_forfeits_it_until_it_comes_back():
    club = Club(3)
    club.play((1000, 944))
    earlier = dict(club.rows)
    _, bye = club.play()
    before = earlier[bye][1:3]
    club.do(commands.Withdraw(bye))
    club.do(commands.Score(2, 1, (1100, 844)))
    assert club.rows[bye][1:3] == before
    club.do(commands.Withdraw(bye, on=False))
    assert club.rows[bye][1:3] == (before[0] + 972, before[1] + 1)


def test_a_lone_duplicate_table_counts_half_its_margin():
    club = Club(4, duplicate=True, hands=2)
    ((a, b), (c, d)), _ = club.play()
    club.report(1, (162, 0), (60, 102))
    club.do(commands.Forfeit(1, 2, d))
    assert [club.rows[team][:3] for team in (a, c, b, d)] == [
        (1, 60, 1),
        (2, 0, 1),
        (3, -60, 0),
        (4, -324, 0),
    ]


def random_evening(seed, **terms):
    """Three rounds with forfeits, withdrawals and late teams. Also who played each round."""
    random, hands = Random(seed), 1 + seed % 3
    club, played = Club(random.randint(6, 9), str(seed), hands=hands, **terms), []
    for number in (1, 2, 3):
        if random.random() < 0.3:
            club.do(commands.Enter(["Late", "Later"]))
        if number < 3 and random.random() < 0.4:
            club.do(commands.Withdraw(random.randint(1, 6)))
        played.append(set())
        for game, teams in enumerate(club.play()[0], 1):
            if random.random() < 0.25:
                club.do(commands.Forfeit(number, game, teams[0], both=random.random() < 0.3))
                continue
            deals = [(0, 252), (252, 0), (0, 162), (0, 0), (81, 81), (100, 62), (20, 182)]
            club.report(game, *random.choices(deals, k=hands))
            played[-1].update(teams)
        yield club, played


def sheet_of(club, language):
    words = LANGUAGES[language].spreadsheet
    lines = standings_csv(club.draft.tournament, words).decode("utf-8-sig").splitlines()
    return [*csv.DictReader(lines, delimiter=words.delimiter)]


@pytest.mark.parametrize("rank_by", ["points", "wins"])
@pytest.mark.parametrize("duplicate", [False, True])
def test_not_playing_never_beats_playing(duplicate, rank_by):
    compared = 0
    for seed in range(60):
        favoured = set()
        for club, played in random_evening(seed, duplicate=duplicate, rank_by=rank_by):
            latest, rows = club.view["rounds"][-1], club.rows
            forfeits = (g for g in latest["games"] if "forfeit" in g and "both" not in g)
            given = {latest.get("bye"), *(game["teams"][1] for game in forfeits)}
            favoured |= given
            points = {
                int(row["Number"]): float(row[f"Round {len(played)}"])
                for row in sheet_of(club, "en")
            }
            for absent in rows.keys() - played[-1] - given:
                assert all(points[absent] <= points[team] for team in played[-1])
            for absent in rows.keys() - favoured.union(*played):
                for team in set.intersection(*played):
                    compared += 1
                    assert rows[team][0] < rows[absent][0]
    assert compared > 200


def test_a_view_that_builds_on_the_last_is_the_one_worked_out_afresh():
    for seed in range(20):
        *_, (club, _) = random_evening(seed, duplicate=bool(seed % 2))
        first = club.view["rounds"][0]["games"][0]["teams"]
        for command in (commands.Forfeit(1, 1, first[1]), *map(commands.Withdraw, range(1, 7))):
            club.do(command)
            assert club.view == views.listed(views.PublicView(club.draft.tournament).view)


def test_duplicate_points_are_the_gains_of_each_deal_added_up():
    for seed in range(30):
        *_, (club, _) = random_evening(seed, duplicate=True)
        rows = {int(row["Number"]): row for row in sheet_of(club, "en")}
        for number, played in enumerate(club.draft.tournament.rounds, 1):
            games, gains = [game for game in played.games if game.deals], Counter()
            for deal in range(played.hands) if len(games) > 1 else ():
                margins = {game.teams: game.deals[deal][0] - game.deals[deal][1] for game in games}
                mean = Fraction(sum(margins.values()), len(games))
                for (first, second), margin in margins.items():
                    gains.update({first: margin - mean, second: mean - margin})
            for team, gain in gains.items():
                assert float(rows[team][f"Round {number}"]) == pytest.approx(gain, abs=0.0051)
        for row in rows.values():
            total = sum(float(row[f"Round {number}"]) for number in (1, 2, 3))
            assert float(row["Points"]) == pytest.approx(total, abs=0.021)


def test_the_spreadsheet_has_each_round_and_marks_a_withdrawal():
    club = Club(3)
    ((a, b),), bye = club.play((1000, 945))
    club.do(commands.Withdraw(b))
    club.play()
    rows = {int(row["N°"]): row for row in sheet_of(club, "fr")}
    assert [[*rows[team].items()][-3:] for team in (a, bye, b)] == [
        [("Tour 1", "1000"), ("Tour 2", ""), ("Abandon", "")],
        [("Tour 1", "973"), ("Tour 2", ""), ("Abandon", "")],
        [("Tour 1", "945"), ("Tour 2", "0"), ("Abandon", "Abandon")],
    ]
