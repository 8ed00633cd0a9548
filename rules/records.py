"""Hand records: a deal and its moves, from which everything else follows."""

import re
from collections import Counter
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from .calls import Move
from .cards import DECK
from .deal import Deal
from .errors import IllegalMoveError, RecordError
from .hand import Bidding, Hand, Over
from .house import CLASSIC, House
from .moves import moves_made, play
from .shuffle import Proof
from .spelling import spelled, with_keys_as_meant

_CLASSIC_FORMAT: Final = 1
_HOUSE_FORMAT: Final = 2


class Record(Struct, frozen=True):
    """A hand as far as it has gone."""

    deal: Deal
    moves: tuple[Move, ...] = ()
    proof: Proof | None = None


class _Written(Struct):
    dealer: Annotated[int, Meta(ge=0, le=3)]
    deck: list[str]
    moves: list[str] = []
    carry: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None
    proof: Proof | None = None


class _WrittenHouse(Struct, forbid_unknown_fields=True):
    """Format 2's rules, for good: one that a reader passed over would change the score."""

    declarations: bool = True
    undertrump: bool = True
    rounding: bool = False


class _WrittenWithHouse(_Written, kw_only=True):
    house: _WrittenHouse


def parse_record(data: object) -> Record:
    """Read a record from decoded JSON, however it is spelled. Raises `RecordError`."""
    if not isinstance(data, dict):
        raise RecordError('a record is a JSON object with "format", "dealer", "deck" and "moves"')
    data = with_keys_as_meant(data)
    number = data.get("format")
    if number is None:
        raise RecordError('the record has no "format"')
    if type(number) is not int:
        raise RecordError(f'"format" must be a whole number without quotes, not {_quoted(number)}')
    if number not in (_CLASSIC_FORMAT, _HOUSE_FORMAT):
        raise RecordError(f"unknown format {_quoted(number)}: this release reads formats 1 and 2")
    try:
        written = msgspec.convert(data, _WrittenWithHouse if number == _HOUSE_FORMAT else _Written)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(str(error).replace("`$.", "`")) from None
    deck = tuple(map(spelled, written.deck))
    _check_deck(deck)
    if written.proof:
        _check_proof_text(written.proof)
    house = House(**asdict(written.house)) if isinstance(written, _WrittenWithHouse) else CLASSIC
    deal = Deal(written.dealer, deck, written.carry or 0, house)
    return Record(deal, tuple(map(spelled, written.moves)), written.proof)


def write_record(hand: Hand, proof: Proof | None = None) -> dict[str, Any]:
    """The hand's record as plain JSON values, in the oldest format that can hold it."""
    deal = hand.deal
    record: dict[str, Any] = {
        "format": _CLASSIC_FORMAT,
        "dealer": deal.dealer,
        "deck": list(deal.deck),
        "moves": moves_made(hand),
        "carry": deal.carry,
    }
    if deal.house != CLASSIC:
        house = msgspec.convert(deal.house, _WrittenHouse, from_attributes=True)
        record |= {"format": _HOUSE_FORMAT, "house": asdict(house)}
    if proof:
        record["proof"] = {"hash": proof.hash, "seed": proof.seed, "cuts": list(proof.cuts)}
    if isinstance(hand, Over):
        result = hand.result
        record["result"] = {
            "outcome": result.outcome,
            "score": list(result.score),
            "carry": result.carry,
        }
    return record


def replay(record: Record) -> Hand:
    """Check the record's proof, if it has one, and play its moves. Raises `RecordError`."""
    if record.proof:
        record.proof.check(record.deal.deck)
    hand: Hand = Bidding(record.deal)
    for number, move in enumerate(record.moves, 1):
        try:
            hand = play(hand, move)
        except IllegalMoveError as error:
            raise RecordError(f"move {number} ({_quoted(move)}): {error}") from None
    return hand


def _check_deck(deck: tuple[str, ...]) -> None:
    for place, card in enumerate(deck, 1):
        if card not in DECK:
            raise RecordError(f"deck: card {place} ({_quoted(card)}) is not a Belote card")
    faults = [f"{card} is there {n} times" for card, n in Counter(deck).items() if n > 1]
    if missing := [card for card in DECK if card not in deck]:
        faults.append(f"it lacks {' '.join(missing)}")
    if faults:
        raise RecordError(f"deck: it must hold each of the 32 cards once, but {', '.join(faults)}")


def _check_proof_text(proof: Proof) -> None:
    if not all(re.fullmatch("[0-9a-f]{0,64}", text) for text in (proof.seed, *proof.cuts)):
        raise RecordError("proof: the seed and the cuts must be lower-case hexadecimal")


def _quoted(value: object) -> str:
    text = ascii(value) if isinstance(value, str | int | float) else type(value).__name__
    return text if len(text) <= 24 else text[:24] + "…"
