"""Draws, against a search through every pairing that there is. Pure logic."""

from itertools import combinations
from random import Random

import pytest

from rebelote.server.tournament.core import commands
from rebelote.server.tournament.core.formats.pairing import pair
from tests.server.tournament.club import Club


def every_pairing(teams, barred=()):
    if not teams:
        yield []
    for other in teams[1:]:
        if (two := frozenset((teams[0], other))) not in barred:
            rest = [team for team in teams[1:] if team != other]
            yield from ([two, *more] for more in every_pairing(rest, barred))


def can_be_drawn(teams, met, rounds):
    return not rounds or any(
        can_be_drawn(teams, met.union(each), rounds - 1) for each in every_pairing(teams, met)
    )


def play_at_random(club, random):
    """The round's meetings, of which the bye is one with None."""
    meetings, bye = club.play()
    for game in range(len(meetings)):
        score = random.randrange(600, 1400)
        club.do(commands.Score(len(club.draft.tournament.rounds), game + 1, (score, 1944 - score)))
    return {*map(frozenset, [*meetings, (bye, None)] if bye else meetings)}


@pytest.mark.parametrize("seed", range(20))
def test_no_pairing_has_fewer_repeats_or_nearer_opponents(seed):
    teams, random = [*range(1, 9)], Random(seed)
    met = {frozenset(two) for two in combinations(teams, 2) if random.random() < seed / 20}

    def cost(meetings):
        return sum(two in met for two in meetings), sum((a - b) ** 2 for a, b in meetings)

    paired = pair(teams, met)
    assert sorted(team for two in paired for team in two) == teams
    assert cost([*map(frozenset, paired)]) == min(map(cost, every_pairing(teams)))


@pytest.mark.parametrize(
    ("teams", "rounds", "evenings"),
    [(5, 4, 30), (5, 5, 20), (6, 4, 60), (7, 7, 10), (8, 6, 10), (10, 9, 5), (19, 19, 1)],
)
def test_no_two_meet_twice_while_each_team_has_enough_others_to_meet(teams, rounds, evenings):
    for seed in range(evenings):
        club, random, met = Club(teams, str(seed), rounds=rounds), Random(seed), set()
        for _ in range(rounds):
            meetings = play_at_random(club, random)
            assert not meetings & met
            met |= meetings


def test_a_draw_leaves_as_many_rounds_without_a_repeat_as_any_could():
    for seed in range(80):
        random = Random(seed)
        teams, rounds = [*range(1, random.choice((7, 9)))], random.randint(2, 4)
        met = {frozenset(two) for two in combinations(teams, 2) if random.random() < 0.3}
        most = max(n for n in range(rounds + 1) if can_be_drawn(teams, met, n))
        drawn = {*map(frozenset, pair(teams, met, rounds))}
        assert not most or (not drawn & met and can_be_drawn(teams, met | drawn, most - 1))


@pytest.mark.parametrize("teams", [66, 67])
def test_a_large_field_is_paired_as_if_every_opponent_were_tried(teams, monkeypatch):
    order, random = [*range(1, teams + 1)], Random(teams)
    met = {frozenset((a, b)) for a, b in combinations(order, 2) if random.random() < 4 / (b - a)}

    def cost():
        paired = pair(order, met)
        assert met.isdisjoint(map(frozenset, paired))
        return [a for a, b in paired if not b], sum((a - b) ** 2 for a, b in paired if b)

    quick = cost()
    monkeypatch.setattr("rebelote.server.tournament.core.formats.pairing._LARGE_FIELD", teams + 1)
    assert quick == cost()


def test_the_bye_moves_up_the_standings_to_spare_a_rematch():
    met = {frozenset(two) for two in [(1, 2), (1, 3), (1, 4)]}
    assert pair([1, 2, 3, 4, 5], met) == [(1, 5), (2, 3), (4, 0)]


@pytest.mark.parametrize(("teams", "rounds_missed"), [(2, 1), (4, 1), (4, 3), (8, 2)])
def test_a_late_team_is_not_sent_straight_to_the_bye(teams, rounds_missed):
    club, random = Club(teams), Random(0)
    for _ in range(rounds_missed):
        play_at_random(club, random)
    club.do(commands.Enter(["Late", "Later"]))
    assert club.play()[1] in range(1, teams + 1)
