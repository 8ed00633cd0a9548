"""Load Rebelote and its peers in the same way, one after another, and print the comparison."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bench import machine
from harness.servers import REBELOTE, Redis
from rebelote.bots import warm_up
from rebelote.rules import USUAL_RULES
from rebelote.server.startup import raise_open_file_limit

HERE = Path(__file__).parent / "servers"
PEERS = ("boardgameio", "colyseus", "colyseus-slowed")
SERVERS = (*PEERS, "sqlite", "redis")
COLUMNS = {
    "cpu_us_per_move": "CPU µs/move",
    "redis_us_per_move": "Redis µs",
    "rss_kib_per_table": "KiB/table",
    "bytes_per_viewer": "bytes/viewer",
    "p50_ms": "p50 ms",
    "p99_ms": "p99 ms",
}


def drive(name: str, flags: list[str], folder: Path) -> dict[str, float]:
    """One server's figures."""

    def run(client: str, *rest: str) -> dict[str, float]:
        command = ["node", "driver.js", "--name", name, "--client", client, *flags, *rest]
        env = os.environ | {"STOCK_TIMERS": str(int(name == "colyseus"))}
        output = subprocess.check_output(command, cwd=HERE, env=env)
        figures: dict[str, float] = json.loads(output)
        return figures

    if name in PEERS:
        peer = name.removesuffix("-slowed")
        return run(peer, "--", "node", f"peers/{peer}.js")
    serve = ["--", REBELOTE, "serve", "--port", "{port}", "--no-rate-limits"]
    if name == "sqlite":
        return run("rebelote", *serve, "--data-dir", str(folder))
    with Redis(folder) as redis:
        pid = str(redis.process.pid)
        return run("rebelote", "--redis-pid", pid, *serve, "--redis-url", redis.url)


def main() -> None:
    """Run and report."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("servers", nargs="*", default=SERVERS, help=f"any of {', '.join(SERVERS)}")
    parser.add_argument("--tables", default="1000")
    parser.add_argument("--pace", default="1000", help="milliseconds between a table's moves")
    parser.add_argument("--seconds", default="40", help="40 spans a whole hand")
    parser.add_argument("--game", default="classic", choices=USUAL_RULES, help="Rebelote's")
    options = parser.parse_args()
    if unknown := set(options.servers) - set(SERVERS):
        parser.error(f"unknown server: {', '.join(unknown)}")
    raise_open_file_limit()
    warm_up()  # Or the server would compile its solver beside the run.

    flags = ["--tables", options.tables, "--pace", options.pace, "--seconds", options.seconds]
    flags += "--game", options.game
    results = {}
    for name in options.servers:
        print(f"Loading {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            results[name] = drive(name, flags, Path(folder))

    peers = [name for name in PEERS if name in results]
    title = f"{options.tables} tables, a move every {options.pace} ms each; {machine.describe()}"
    table = Table("server", *COLUMNS.values(), *(f"CPU ÷ {peer}" for peer in peers), title=title)
    for name, figures in results.items():
        ratios = (figures["cpu_us_per_move"] / results[peer]["cpu_us_per_move"] for peer in peers)
        cells = (str(figures.get(key, "")) for key in COLUMNS)
        table.add_row(name, *cells, *(f"{ratio:.2f}" for ratio in ratios))
    Console(width=170).print(table)


if __name__ == "__main__":
    main()
