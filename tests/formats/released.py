"""Earlier releases themselves, taken from the repository's history and run as servers."""

import io
import subprocess
import tarfile
from pathlib import Path

from tests.support.servers import Server

COMMITS = ["8e6796f"]


def check_out(commit, folder):
    """It needs a full clone."""
    command = ["git", "archive", commit]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    assert archive.returncode == 0, f"{archive.stderr.decode()}Try `git fetch --unshallow`."
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def released_server(source, folder, *flags):
    server = Server(folder, *flags)
    server.env = variables_for(source)
    return server


def variables_for(source):
    """There the folders are linked under the package's name, which hides the installed one."""
    return {"PYTHONPATH": str(source / "tools/typing")}
