"""A place in a text that is still arriving."""

import re
from collections.abc import Iterable
from typing import Final

_LONGEST_MATCH: Final = 10_000


class Cursor:
    """`text[at:]` has arrived and is not yet passed. What is passed is forgotten."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self.text = ""
        self.at = 0
        self.line = self.column = 1
        self.last_passed = ""
        """The last character passed, blanks aside."""

    def read_more(self) -> bool:
        """Wait for the next piece, and say whether there was one."""
        piece = next(self._pieces, None)
        if piece is not None:
            self.text, self.at = self.text[self.at :] + piece, 0
        return piece is not None

    def line_and_column(self, index: int) -> tuple[int, int]:
        """Where `text[index]` stands."""
        if breaks := self.text.count("\n", self.at, index):
            return self.line + breaks, index - self.text.rindex("\n", self.at, index)
        return self.line, self.column + index - self.at

    def move_to(self, index: int) -> None:
        """Pass all that comes before `text[index]`."""
        self.line, self.column = self.line_and_column(index)
        self.last_passed = self.text[self.at : index].rstrip()[-1:] or self.last_passed
        self.at = index

    def step(self) -> None:
        """Pass one character."""
        self.move_to(min(self.at + 1, len(self.text)))

    def seek(self, pattern: re.Pattern[str]) -> str:
        """Move to the next match, and return its first character; at the end, nothing."""
        while not (found := pattern.search(self.text, self.at)):
            self.move_to(max(self.at, len(self.text) - _LONGEST_MATCH))
            if not self.read_more():
                self.move_to(len(self.text))
                return ""
        self.move_to(found.start())
        return self.text[self.at]
