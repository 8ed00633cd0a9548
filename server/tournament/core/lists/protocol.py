"""How a list was read, and how its organiser corrects that. The page's types come from these."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta, Struct

ColumnRole: TypeAlias = Literal["number", "team", "player", "surname", "first_name", "ignored"]
ListDoubt: TypeAlias = Literal["which_sheet", "which_columns", "surnames"]
Skip: TypeAlias = Literal["title", "header", "total", "empty", "unticked"]
Fault: TypeAlias = Literal[
    "one_player",
    "no_player",
    "too_many_names",
    "name_long",
    "team_name_long",
    "number_taken",
    "not_a_number",
    "maybe_title",
    "cancelled",
    "garbled",
    "maybe_partners",
    "twice",
    "private",
]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=10_000_000)]


class Corrections(Struct, frozen=True):
    """What the organiser has said. Rows go by their lines."""

    sheet: Place | None = None
    roles: tuple[ColumnRole, ...] | None = None
    tick: frozenset[Place] = frozenset()
    untick: frozenset[Place] = frozenset()
    alone: bool = False
    """Whether someone with no partner is entered alone."""


class SheetRow(TypedDict):
    """`line` counts from 1, as an editor or a spreadsheet does."""

    line: int
    cells: list[str]


class ReadRow(TypedDict):
    """A team, or someone alone."""

    line: int
    players: Annotated[list[str], Meta(max_length=2)]
    name: NotRequired[str]
    number: NotRequired[int]
    partner_line: NotRequired[int]


class SkippedRow(TypedDict):
    line: int
    text: str
    why: Skip


class BadRow(TypedDict):
    line: int
    text: str
    why: Fault


class ListReading(TypedDict):
    """It can be entered only if it has no doubt and no bad row."""

    sheets: list[str]
    rows: list[SheetRow]
    roles: list[ColumnRole]
    doubts: list[ListDoubt]
    teams: list[ReadRow]
    singles: list[ReadRow]
    skipped: list[SkippedRow]
    bad: list[BadRow]
