"""A list's text, cut into rows and cells."""

import csv
import io
import re
from typing import Final, NamedTuple

from rebelote.server.refusals import Refusal

_DELIMITERS: Final = "\t;,"
"""The least likely to be part of a name comes first, and wins a tie."""
_LETTER: Final = re.compile(r"[^\W\d_]")


class Row(NamedTuple):
    """One that is not empty. `line` counts from 1, as an editor or a spreadsheet does."""

    line: int
    text: str
    cells: list[str]
    is_set_off: bool
    """Whether an empty row follows it."""
    is_broken: bool
    """Whether a quotation mark that is never closed has swallowed the rows after it."""


def has_words(text: str) -> bool:
    """Whether it is more than numbers and punctuation."""
    return bool(_LETTER.search(text))


def rows_of(text: str) -> list[Row]:
    """By the delimiter that divides the most rows."""
    lines = io.StringIO(text, newline=None).readlines()
    each_way = (_cut(lines, delimiter) for delimiter in _DELIMITERS)
    return max(each_way, key=lambda rows: sum(len(row.cells) > 1 for row in rows))


def _cut(lines: list[str], delimiter: str) -> list[Row]:
    reader, rows, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), [], 0
    try:
        for cells in reader:
            end = reader.line_num
            if has_words(text := "".join(lines[start:end]).strip()):
                is_set_off = end < len(lines) and not has_words(lines[end])
                is_broken = any("\n" in cell and delimiter in cell for cell in cells)
                stripped = [cell.strip() for cell in cells]
                rows.append(Row(start + 1, text, stripped, is_set_off, is_broken))
            start = end
    except csv.Error:
        raise Refusal("bad_message", f"line {start + 1} is far too long", "bad_row") from None
    return rows
