"""Which lives a store is to have, given those that it had and those that were asked for."""

import math
from typing import Final, NamedTuple

from .interface import DAY_SECONDS, USUAL_LIVES, Lives


class LivesError(Exception):
    """What was asked for could lose tables. Its text says what to do."""


class AskedLives(NamedTuple):
    """`--keep-days` and `--keep-lasting-days`, where they were given."""

    days: int | None = None
    lasting_days: int | None = None

    def over(self, lives: Lives) -> Lives:
        """A lasting table is never kept for less long than any other. Raises `LivesError`."""
        days = self.days or lives.days
        if self.lasting_days and self.lasting_days < days:
            raise LivesError(
                f"--keep-lasting-days ({self.lasting_days}) cannot be less than "
                f"--keep-days ({days})"
            )
        return Lives(days, self.lasting_days or max(days, lives.lasting_days))

    def __str__(self) -> str:
        flags = zip(("--keep-days", "--keep-lasting-days"), self, strict=True)
        return " ".join(f"{flag} {days}" for flag, days in flags if days)


NOTHING_ASKED: Final = AskedLives()


class FoundLives(NamedTuple):
    """What a store says of its lives. One that is new, or of an earlier release, has noted none."""

    least: Lives = Lives(0, 0)
    """Those that it has noted, or else the shortest that would explain the tables that it has."""
    is_noted: bool = False
    is_vague: bool = False
    """Whether they were longer than usual, by any amount."""

    @property
    def lives(self) -> Lives:
        """Those that it has if nothing is asked."""
        return self.least if self.is_noted else longest(self.least, USUAL_LIVES)

    def for_server(self, asked: AskedLives) -> Lives:
        """Longer ones are taken, and shorter ones refused. Raises `LivesError`."""
        lives = asked.over(self.lives)
        if lives != longest(lives, self.least):
            raise LivesError(
                f"this store keeps tables for {in_words(self.lives)}; leave out {asked}, "
                f"or shorten that on purpose with `rebelote lives {asked}`"
            )
        return lives if self.is_noted else self.for_command(asked)

    def for_command(self, asked: AskedLives) -> Lives:
        """One that writes, and so notes them. Raises `LivesError`."""
        lives = self.for_looking(asked)
        if self.is_vague and not any(asked):
            raise LivesError(
                "this store has kept tables for longer than usual, and does not say how long; "
                f"give --keep-days and --keep-lasting-days once, for at least {in_words(lives)}"
            )
        return lives

    def for_looking(self, asked: AskedLives) -> Lives:
        """A command's flags count only in a store that has noted none. Raises `LivesError`."""
        return self.least if self.is_noted else longest(asked.over(self.lives), self.least)


def longest(*lives: Lives) -> Lives:
    return Lives(max(each.days for each in lives), max(max(each) for each in lives))


def lives_to_cover(seconds: float, *, lasting: bool) -> Lives:
    """The shortest under which a table of that kind has so long."""
    days = max(0, math.ceil(seconds / DAY_SECONDS))
    return Lives(0 if lasting else days, days)


def in_words(lives: Lives) -> str:
    return f"{lives.days} day{'s' * (lives.days != 1)}, and lasting ones for {lives.lasting_days}"
