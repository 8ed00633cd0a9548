import pytest

from rebelote.rules import House
from rebelote.rules.cardplay.tricks import barred_cards, winning_place


# Hearts are trump. A barred card is written with its obligation.
@pytest.mark.parametrize(
    ("trick", "held"),
    [
        ("", "7S AH 9D"),
        ("KS", "7S AS JH:follow 9D:follow"),
        ("AH", "9H 7H:overtrump AS:follow"),
        ("AH 7H", "9H 8H:overtrump AS:follow"),
        ("JH", "9H 7H AS:follow"),
        ("JH", "AS 7D"),
        ("KS", "7H AD:trump"),
        ("KS AH", "9H 7H:overtrump AD:trump"),
        ("KS AH", "7H AD:undertrump"),
        ("KS 7S", "7H AD"),
        ("KS AH 7S", "9H 7H:overtrump AD"),
        ("KS AH 7S", "7H AD"),
    ],
)
def test_each_barred_card_names_its_obligation(trick, held):
    cards = [word[:2] for word in held.split()]
    expected = dict(word.split(":") for word in held.split() if ":" in word)
    assert barred_cards(cards, trick.split(), "H") == expected


def test_without_the_duty_to_undertrump_a_player_may_discard_but_must_still_overtrump():
    house = House(undertrump=False)
    assert barred_cards(["7H", "AD"], ["KS", "AH"], "H", house) == {}
    assert barred_cards(["9H", "AD"], ["KS", "AH"], "H", house) == {"AD": "trump"}
    assert barred_cards(["7H", "AD"], ["AH"], "H", house) == {"AD": "follow"}


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("KS TS JS AD", "TS"), ("AS 7H TS AD", "7H"), ("AH 9H JH TH", "JH"), ("7S AD AC TD", "7S")],
)
def test_the_best_trump_wins_or_else_the_best_card_of_the_suit_led(trick, winner):
    assert trick.split()[winning_place(trick.split(), "H")] == winner
