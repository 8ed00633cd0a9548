"""A small network, fitted in self-play, that values a move from what its seat can see.

A move is described by *features*, each a number below `BANK`. Every feature picks one row of
weights from a bank of its own; the rows are added up, rectified and weighed into a value in
points. Whole numbers make it fast, and the same on every processor.
"""

from pathlib import Path
from typing import Annotated, Any, Final, TypeAlias

import numpy as np

from .jit import kernel, new_record, record_type
from .vectors import WIDTH, add_rows, rectified_dot

WEIGHTS_FILE: Final = Path(__file__).parent.with_name("network.npz")
CONTRACT_WEIGHTS_FILES: Final = tuple(
    WEIGHTS_FILE.with_name("contree") / f"{name}.npz"
    for name in ("suit", "sans-atout", "tout-atout")
)
"""Where points are bid, each kind of trump has a network of its own, for the cards alone."""

BANK: Final = 512
# The features of a situation, of a card in it and of a take fill these runs of slots.
SITUATION: Final = 0
CARD: Final = 15
TAKE: Final = 28
SLOTS: Final = 37
# What a weight of 1 is stored as.
ROW_SCALE: Final = 64
OUTPUT_SCALE: Final = 256

NETWORK: Final = np.dtype(
    [
        ("rows", np.int16, (SLOTS * BANK, WIDTH)),
        ("output", np.int16, (2, WIDTH)),  # For a card, and for a take.
        # Room to work in.
        ("situation", np.int16, WIDTH),
        ("hidden", np.int16, WIDTH),
        ("features", np.int64, SLOTS),
        ("values", np.float64, 32),
    ],
    align=True,
)
Network: TypeAlias = Annotated[Any, record_type(NETWORK)]


def load_network(file: Path = WEIGHTS_FILE) -> Network:
    network = new_record(NETWORK)
    with np.load(file) as weights:
        network.rows[:], network.output[:] = weights["rows"], weights["output"]
    return network


@kernel
def add_situation(network: Network) -> None:
    """Add up the situation's rows, which all its cards share."""
    network.situation[:] = 0
    for slot in range(SITUATION, CARD):
        row = network.rows[slot * BANK + network.features[slot]]
        add_rows(network.situation, network.situation, row)


@kernel
def card_value(network: Network) -> float:
    """The value of the card whose features are set, in the situation last added up."""
    total = network.situation
    for slot in range(CARD, TAKE):
        add_rows(network.hidden, total, network.rows[slot * BANK + network.features[slot]])
        total = network.hidden
    return float(rectified_dot(total, network.output[0])) / (ROW_SCALE * OUTPUT_SCALE)


@kernel
def take_value(network: Network) -> float:
    """What the take whose features are set gains over a pass."""
    network.hidden[:] = 0
    for slot in range(TAKE, SLOTS):
        add_rows(network.hidden, network.hidden, network.rows[slot * BANK + network.features[slot]])
    return float(rectified_dot(network.hidden, network.output[1])) / (ROW_SCALE * OUTPUT_SCALE)
