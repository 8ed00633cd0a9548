import os
import subprocess

from tests.support.servers import REBELOTE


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
