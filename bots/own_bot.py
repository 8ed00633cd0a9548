"""Someone's own bot as a player in the arena: finding it, asking it, and saying how it failed."""

import importlib
import importlib.util
import random
import reprlib
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import msgspec

from rebelote import rules
from rebelote.rules.calls import Move
from rebelote.rules.moves import moves_made
from rebelote.rules.variants import VARIANTS

Choose: TypeAlias = Callable[[Any], str]
"""A seat's view in, a move out."""


class BotError(Exception):
    """A bot could not be loaded, or failed to move.

    `record` is the hand up to that move, and `traceback` the bot's own, where there is one.
    """

    def __init__(
        self, message: str, record: dict[str, Any] | None = None, traceback: str | None = None
    ) -> None:
        super().__init__(message)
        self.record = record
        self.traceback = traceback


@dataclass(frozen=True)
class OwnBot:
    """A `Player`. Its `source` is the function, its pickle, or a name that `find` takes."""

    name: str
    source: Choose | bytes | str

    def __call__(self, hand: rules.Bidding | rules.Playing, seed: int) -> Move:
        """The bot's move, checked. Raises `BotError`."""
        choose = self.source if callable(self.source) else _loaded(self.source)
        view = _seats_view(hand)
        random.seed(seed)  # So that a bot which draws lots still repeats its result.
        try:
            move: object = choose(view)
        except (Exception, SystemExit) as error:
            raise self._failed(hand, f"raised {_summary(error)}", _trace(error)) from error
        legal = rules.legal_moves(hand)
        if isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        why = _why_not(hand, move) if isinstance(move, str) else "a move is a string"
        fault = f"returned {reprlib.repr(move)}, but {why}; the legal moves were {' '.join(legal)}"
        raise self._failed(hand, fault)

    def _failed(
        self, hand: rules.Bidding | rules.Playing, fault: str, trace: str | None = None
    ) -> BotError:
        where = f"in seat {hand.turn} at move {len(moves_made(hand)) + 1}"
        return BotError(f"{self.name}, {where}, {fault}", rules.write_record(hand), trace)


def find(name: str) -> Choose:
    """The function that `MODULE:FUNCTION` or `FILE.py:FUNCTION` names. Raises `BotError`."""
    place, _, path = name.rpartition(":")
    found: object = _module(place)
    for part in path.split("."):
        try:
            found = getattr(found, part)
        except AttributeError:
            raise BotError(f"{found!r} has no `{part}`") from None
    if not callable(found):
        raise BotError(f"{name} is not a function, but {reprlib.repr(found)}")
    return found


@cache
def _loaded(source: bytes | str) -> Choose:
    """Once in each of the arena's processes, so that a bot keeps what it has loaded or learnt."""
    if isinstance(source, str):
        return find(source)
    import cloudpickle

    choose: Choose = cloudpickle.loads(source)
    return choose


def _module(place: str) -> ModuleType:
    file = Path(place).expanduser().absolute() if place.endswith(".py") else None
    if file and not file.is_file():
        raise BotError(f"there is no file {file}")
    if not file and not all(part.isidentifier() for part in place.split(".")):
        raise BotError(f"{place!r} is neither a module's name nor the path of a .py file")
    folder = str(file.parent if file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        return _run(file) if file else importlib.import_module(place)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{place}.".startswith(f"{error.name}."):
            raise BotError(f"there is no module `{place}`, in {folder} or installed") from None
        message = f"importing {place} raised {_summary(error)}"
        raise BotError(message, traceback=_trace(error)) from error


def _run(file: Path) -> ModuleType:
    # Named by its path, so that old/bot.py can play new/bot.py.
    spec = importlib.util.spec_from_file_location(str(file).replace(".", "_"), file)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _seats_view(hand: rules.Bidding | rules.Playing) -> dict[str, Any]:
    """As a socket gives it in a match's first hand: plain values that share nothing with ours."""
    game = hand.deal.game
    view = rules.view(rules.Match(hand, VARIANTS[game].target), hand.turn)
    of_table = {"game": game, "hand": 1, "ply": len(moves_made(hand)) + 1}
    seen: dict[str, Any] = msgspec.json.decode(
        msgspec.json.encode({**view, **of_table, "you": {"seat": hand.turn}})
    )
    return seen


def _why_not(hand: rules.Hand, move: str) -> str:
    try:
        rules.play(hand, move)
    except rules.IllegalMoveError as error:
        return str(error)
    raise AssertionError(f"{move} is legal")


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _trace(error: BaseException) -> str:
    """Without the frames that led to the bot."""
    told = traceback.TracebackException.from_exception(error)
    ours = __file__, importlib.__file__, "<frozen importlib"
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith(ours)]
    return "".join(told.format())
