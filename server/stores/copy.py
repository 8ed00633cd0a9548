"""A log that is out of any store, to be read and changed by the code that a server uses."""

from typing import cast

from msgspec.structs import replace

from .interface import Append, Store
from .upkeep import Amendment, Whole


class Copy:
    """As much of a `Store` and its `Upkeep` as loading, appending and amending need."""

    def __init__(self, whole: Whole) -> None:
        self.whole = whole

    @property
    def store(self) -> Store:
        return cast(Store, self)

    upkeep = store

    async def read(self, _: str, version: int, most: int | None = None) -> list[bytes]:
        return self.whole.entries[version - 1 : version - 1 + most if most else None]

    async def snapshot(self, _: str) -> bytes | None:
        return self.whole.snapshot

    async def was_deleted(self, _: str) -> bool:
        return False

    async def guests(self, _: str) -> dict[str, str]:
        return self.whole.guests

    async def append(self, append: Append) -> bool:
        """For an entry that ends no hand."""
        return await self.amend(append, Amendment({}, {}, {}))

    async def amend(self, append: Append, amendment: Amendment) -> bool:
        """As `Upkeep.amend`, with nobody to race."""
        whole = self.whole
        entries = [amendment.entries.get(n, each) for n, each in enumerate(whole.entries, 1)]
        records = {record_type: {**each} for record_type, each in whole.records.items()}
        for (record_type, number), record in amendment.records.items():
            records.setdefault(record_type, {})[number] = record
        self.whole = replace(
            whole,
            entries=[*entries, append.entry],
            last=append.id,
            snapshot=append.snapshot or whole.snapshot,
            records=records,
            guests=whole.guests | amendment.guests,
        )
        return True

    async def _leave(self, *_: object) -> None:
        """The store that gets the copy will see to these when it loads it."""

    prolong = replace_snapshot = announce = _leave
