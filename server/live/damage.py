"""Telling the operator of damage, once, however many people run into it."""

import hashlib
import logging
from functools import lru_cache
from typing import Final

log = logging.getLogger(__name__)

_REMEMBERED: Final = 10_000


@lru_cache(_REMEMBERED)
def report_damage(table_id: str, cause: str) -> None:
    """Something is lost."""
    log.error("a table is damaged", extra={"table": _fingerprint(table_id), "cause": cause})


@lru_cache(_REMEMBERED)
def report_recovery(table_id: str, cause: str) -> None:
    """The log has made up for it."""
    fields = {"table": _fingerprint(table_id), "cause": cause}
    log.warning("a table was recovered from its log", extra=fields)


def _fingerprint(table_id: str) -> str:
    """The id is the table's link, so it stays out of the log. Whoever has it can work this out."""
    return hashlib.sha256(table_id.encode()).hexdigest()[:8]
