"""What people install serves the whole game, from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import httpx
import pytest

from harness.servers import Server
from tests.support.tables import Party, phase, play_until

ROOT = Path(__file__).parents[2]
FOLDERS = {
    "rules": "rules",
    "bots": "bots",
    "server": "server",
    "cli": "cli",
    "client": "clients/python",
}


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of what git holds, with nothing built."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def install(wheel, folder):
    """A new environment with the wheel, which borrows this one's dependencies and nothing else."""
    venv.create(folder)
    python = folder / "bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel, cwd=folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = run(python, "-c", "import rebelote.server as s; print(s.__file__)", cwd=folder)
    assert where.startswith(str(folder))
    return folder / "bin/rebelote"


@pytest.mark.timeout(480)
async def test_a_wheel_built_from_the_sdist_holds_every_file_and_serves_a_hand(source, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=source)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("rebelote/")}
    assert packed == {
        f"rebelote/{package}/{file.relative_to(source / folder).as_posix()}"
        for package, folder in FOLDERS.items()
        for file in (source / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }

    with Server(tmp_path / "run", program=os.fspath(install(wheel, tmp_path / "env"))) as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=60) as http:
            page = (await http.get("/")).text.replace(".*.js", ".fr.js")
            assets = re.findall(r'/assets/[^" ]+', page)
            assert len(assets) >= 2
            for path in (*assets, "/manifest.webmanifest", "/api/lesson"):
                assert (await http.get(path)).status_code == 200
        async with Party(server) as party:
            await play_until(await party.start(1), phase("hand_over"))
