"""What a benchmark needs to know of this machine and its processes. Linux only."""

import os
import platform
import re
from pathlib import Path


def describe() -> str:
    """The hardware, for the head of a report."""
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


def cpu_seconds(*pids: int) -> float:
    """User and system time so far."""
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_kib(pid: int) -> int:
    """Memory in use."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") // 1024
