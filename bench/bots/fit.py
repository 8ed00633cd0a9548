"""Fit the network of `master` by self-play: `python -m bench.bots.fit`.

At each decision every legal move is played out on the true deal, each seat going by what it can
see. The deal's luck is the same for all of them, so their differences are a clean signal. The
network learns those differences, most closely among the moves that it favours.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Final, TypeAlias

import numba
import numpy as np
import typer
from rich.progress import track

from rebelote.bots.engine import auction, features, network, policy, position
from rebelote.bots.engine.auction import PASS, TURNED
from rebelote.bots.engine.bitboards import OVERTRUMP_PARTNER, UNDERTRUMP
from rebelote.bots.engine.jit import lowest, new_record
from rebelote.bots.engine.network import BANK, OUTPUT_SCALE, ROW_SCALE, SLOTS, TAKE
from rebelote.bots.engine.stakes import new_stakes
from rebelote.bots.engine.vectors import WIDTH

DEALS_PER_STEP: Final = 200
# The share of moves made at random, so that the network also knows where others' errors lead.
STRAY: Final = 0.05

# The weights as real numbers: a row per feature, then the two outputs.
_ROWS: Final = SLOTS * BANK
Weights: TypeAlias = Any


@numba.njit(fastmath=True)
def _learn(net: Any, gradient: Weights, output: int, error: float) -> None:
    """Add the gradient that moves the value last computed by `error`."""
    push = np.empty(WIDTH, np.float32)
    for unit in range(WIDTH):
        hidden = max(net.hidden[unit], 0)
        gradient[_ROWS + output, unit] += error * hidden / ROW_SCALE
        push[unit] = error * (hidden > 0) * net.output[output, unit] / OUTPUT_SCALE
    for slot in range(TAKE, SLOTS) if output else range(TAKE):
        assert 0 <= net.features[slot] < BANK
        row = gradient[slot * BANK + net.features[slot]]
        for unit in range(WIDTH):
            row[unit] += push[unit]


@numba.njit
def _learn_bidding(
    deck: Any, hand: Any, spare: Any, net: Any, stakes: Any, gradient: Weights
) -> bool:
    """Bid from seat 0, learning at each turn. False if nobody takes."""
    turned, declares = deck[TURNED], hand[0].has_declarations
    spare[0] = hand[0]
    for passes in range(8):
        stakes.team = passes & 1
        five = auction.first_five(deck, passes & 3)
        auction.value_bids(five, turned, passes, declares, net)
        values = net.values[:PASS].copy()
        passed = math.nan
        for suit in range(4):
            # A hopeless take teaches little.
            if values[suit] > -60 or (values[suit] > -math.inf and np.random.random() < 0.1):
                if math.isnan(passed):
                    passed = auction.bid_out(deck, 0, passes, PASS, spare[0], net, stakes)
                gain = auction.bid_out(deck, 0, passes, suit, spare[0], net, stakes) - passed
                auction.describe_take(five, turned, passes, suit, declares, net)
                _learn(net, gradient, 1, gain - network.take_value(net))
        # People take a little more, or a little less, than is best.
        best = int(np.argmax(values))
        if values[best] > np.random.logistic(0, 8):
            auction.take(deck, 0, passes & 3, best, hand[0])
            return True
    return False


@numba.njit
def learn_play(
    hand: Any, spare: Any, net: Any, stakes: Any, gradient: Weights, focus: float
) -> None:
    """Play the hand to its last trick, learning at each choice."""
    now, worth = hand[0], np.zeros((1, 32))
    while now.ply < 28:
        legal = position.legal(now)
        cards = np.array([card for card in range(32) if (legal >> card) & 1])
        if len(cards) == 1:
            position.play(now, lowest(legal))
            continue
        stakes.team = now.turn & 1
        policy.play_out_cards(hand, legal, net, stakes, spare, worth)
        best = policy.value_cards(now, net)
        favour = np.exp((net.values[cards] - net.values[best]) / focus)
        favour = 0.97 * favour / favour.sum() + 0.03 / len(cards)
        errors = worth[0][cards] - net.values[cards]
        errors -= (favour * errors).sum()
        for place, card in enumerate(cards):
            features.describe_card(now, card, net)
            network.card_value(net)
            _learn(net, gradient, 0, favour[place] * errors[place])
        if np.random.random() < STRAY:
            best = cards[np.random.randint(len(cards))]
        position.play(now, best)


@numba.njit
def _self_play(
    seed: int, hand: Any, spare: Any, net: Any, stakes: Any, gradient: Weights, focus: float
) -> None:
    np.random.seed(seed)
    deck = np.arange(32)
    for _ in range(DEALS_PER_STEP):
        np.random.shuffle(deck)
        hand[0].has_declarations = np.random.random() < 0.85
        hand[0].duties = OVERTRUMP_PARTNER | UNDERTRUMP * (np.random.random() < 0.85)
        if _learn_bidding(deck, hand, spare, net, stakes, gradient):
            learn_play(hand, spare, net, stakes, gradient, focus)


@numba.njit(fastmath=True)
def _adam(
    weights: Weights,
    gradient: Weights,
    mean: Weights,
    square: Weights,
    net: Any,
    rate: float,
    step: int,
) -> None:
    """One step of Adam on the rows that have ever been used, copied into the network."""
    unbias = np.float32(1 / (1 - 0.998**step))
    for row in range(len(weights)):
        if not (square[row, 0] or square[row, 1] or gradient[row].any()):
            continue
        stored = net.rows[row] if row < _ROWS else net.output[row - _ROWS]
        scale = ROW_SCALE if row < _ROWS else OUTPUT_SCALE
        for unit in range(WIDTH):
            g = gradient[row, unit]
            mean[row, unit] += np.float32(0.1) * (g - mean[row, unit])
            square[row, unit] += np.float32(0.002) * (g * g + np.float32(1) - square[row, unit])
            # The floor keeps the noise of a rare feature from moving it as far as a common one.
            spread = np.sqrt(square[row, unit] * unbias) + np.float32(30)
            weights[row, unit] += np.float32(rate) * (
                mean[row, unit] / spread - np.float32(0.005) * weights[row, unit]
            )
            stored[unit] = np.floor(weights[row, unit] * scale + 0.5)
            gradient[row, unit] = 0


def train(
    self_play: Callable[[Any, Weights, float], None],
    steps: int,
    rate: float,
    random: np.random.Generator,
    resume: Path | None,
    out: Path,
) -> None:
    """At each step `self_play(net, gradient, focus)` adds to the gradient, which Adam follows."""
    net = new_record(network.NETWORK)
    weights = random.normal(0, 0.1, (_ROWS + 2, WIDTH)).astype(np.float32)
    weights[_ROWS:] *= 5
    net.rows[:], net.output[:] = weights[:_ROWS] * ROW_SCALE, weights[_ROWS:] * OUTPUT_SCALE
    if resume:
        net = network.load_network(resume)
        weights[:_ROWS], weights[_ROWS:] = net.rows / ROW_SCALE, net.output / OUTPUT_SCALE
    gradient, mean, square = (np.zeros_like(weights) for _ in range(3))
    for step in track(range(1, steps + 1), "Self-play"):
        remaining = 1 - step / steps
        self_play(net, gradient, 3 + 3 * remaining)
        _adam(weights, gradient, mean, square, net, rate * remaining, step)
        if step % 250 == 0 or step == steps:
            is_used = square[:_ROWS].any(axis=1, keepdims=True)
            np.savez_compressed(out, rows=net.rows * is_used, output=net.output)


def fit(
    steps: Annotated[int, typer.Option(min=1, help=f"Of {DEALS_PER_STEP} deals each.")] = 8000,
    rate: Annotated[float, typer.Option(help="The learning rate at the start.")] = 0.02,
    seed: int = 0,
    resume: Annotated[Path | None, typer.Option(help="Start from these weights.")] = None,
    out: Path = network.WEIGHTS_FILE,
) -> None:
    """Fit the classic network, and write its weights."""
    random, stakes = np.random.default_rng(seed), new_stakes()
    hand, spare = np.zeros(1, position.POSITION), np.zeros(1, position.POSITION)

    def self_play(net: Any, gradient: Weights, focus: float) -> None:
        _self_play(random.integers(2**32), hand, spare, net, stakes, gradient, focus)

    train(self_play, steps, rate, random, resume, out)


if __name__ == "__main__":
    typer.run(fit)
