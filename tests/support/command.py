import os
import subprocess

from typer.testing import CliRunner

from harness.servers import REBELOTE
from rebelote.cli.__main__ import app


def rebelote(*arguments, stdin="", env=None):
    """Run the real command to its end."""
    return subprocess.run(
        [REBELOTE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | (env or {}),
    )


def in_this_process(*arguments):
    """The same without a start's cost, for one case among many. It has no standard input."""
    run = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return subprocess.CompletedProcess(arguments, run.exit_code, run.stdout, run.stderr)
