"""A server starts on 100,000 expired tables, while four people play at another."""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench.machine import describe
from bench.scale import opened, report
from harness.aged import add_tables, make_database, size_of
from harness.servers import Server
from rebelote.cli.load import run_fast
from rebelote.client.load import LoadPlan, LoadTally, play
from rebelote.server.stores.sqlite.file import FILE_NAME

_SHRUNK = 2**21
_ANY_OLD = "SELECT 1 FROM tables WHERE used_at = 1 LIMIT 1"


async def expire(count: int, entries: int, *, as_first_released: bool) -> None:
    """Print the start, then the moves during the sweep and after it."""
    with tempfile.TemporaryDirectory() as temporary:
        server = Server(Path(temporary), "--no-rate-limits")
        file = server.data_dir / FILE_NAME
        make_database(server.data_dir, as_first_released=as_first_released)
        add_tables(server.data_dir, count, entries)
        before, start = size_of(server.data_dir), time.monotonic()
        with server, closing(sqlite3.connect(file)) as db:
            label = "first release's file" if as_first_released else "new file"
            report(label, healthz_s=time.monotonic() - start, mib=before / 2**20)
            async with opened(LoadPlan([server.url], 1, pace=0.02)) as tables:
                tally = LoadTally()
                while file.stat().st_size > _SHRUNK or db.execute(_ANY_OLD).fetchall():
                    tally.seconds.append(await tables[0].move())
                    await asyncio.sleep(0.02)
                report("  during the sweep", tally, done_s=time.monotonic() - start)
                await asyncio.sleep(1)
                mib = size_of(server.data_dir) / 2**20
                await play(tables, 5, tally := LoadTally())
                report("  after it", tally, mib=mib)


def main() -> None:
    """On a new file, and on one from the first release."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--entries", type=int, default=10, help="in each table's log")
    options = parser.parse_args()
    print(describe())
    for released in (False, True):
        run_fast(expire(options.tables, options.entries, as_first_released=released))


if __name__ == "__main__":
    main()
