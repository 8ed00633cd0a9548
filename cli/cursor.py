"""A place in a text that is still arriving."""

import re
from collections.abc import Iterator
from typing import Final

_LONGEST_MATCH: Final = 10_000


class Cursor:
    """What is passed is forgotten, so a text of any length can be read."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self.passed = 0
        self.line = self.column = 1
        self.last_passed = ""
        """The last character passed, blanks aside."""

    def ahead(self, most: int) -> str:
        """The next characters, of those that have arrived."""
        return self._text[self._at : self._at + most]

    def is_at(self, pattern: re.Pattern[str]) -> bool:
        """Whether it matches here, in what has arrived."""
        return bool(pattern.match(self._text, self._at))

    def read_more(self) -> bool:
        """Wait for the next piece, and say whether there was one."""
        piece = next(self._pieces, None)
        if piece is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return piece is not None

    def place_after(self, text: str) -> tuple[int, int]:
        """The line and column, were `text` passed."""
        if "\n" in text:
            return self.line + text.count("\n"), len(text) - text.rindex("\n")
        return self.line, self.column + len(text)

    def skip(self, count: int = 1) -> None:
        text = self.ahead(max(count, 0))
        self.line, self.column = self.place_after(text)
        self.last_passed = text.rstrip()[-1:] or self.last_passed
        self._at += len(text)
        self.passed += len(text)

    def seek(self, pattern: re.Pattern[str]) -> str:
        """Move to the next match, and return its first character; at the end, nothing."""
        while not (found := pattern.search(self._text, self._at)):
            self.skip(len(self._text) - self._at - _LONGEST_MATCH)
            if not self.read_more():
                break
        self.skip((found.start() if found else len(self._text)) - self._at)
        return self.ahead(1)
