"""Play many tables across several workers while injecting faults, then audit every table.

The seed fixes which faults come, and in what order. Deals and timing differ between runs.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from .run import report, run


def main():
    parser = argparse.ArgumentParser("python -m harness.chaos", description=__doc__)
    for name, default in (("faults", 1000), ("seed", 1), ("tables", 8), ("workers", 3)):
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    settings = parser.parse_args()
    if settings.workers < 2 or settings.tables < 1 or settings.faults < 1:
        parser.error("it takes at least one fault, one table and two workers")

    folder = Path(tempfile.mkdtemp(prefix="rebelote-chaos-"))
    print(f"The logs are in {folder}, and stay there if the run fails.", file=sys.stderr)
    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Faults", total=settings.faults)

        def advance(fault):
            progress.advance(bar)
            if not progress.console.is_terminal:
                print(f"{progress.tasks[bar].completed:.0f} {fault.__name__}", file=sys.stderr)

        night = asyncio.run(run(folder, **vars(settings), on_fault=advance))
    print(report(night))
    if night.findings:
        sys.exit(1)
    shutil.rmtree(folder)


main()
