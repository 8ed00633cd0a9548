"""docker-compose.yml as Compose itself understands it. This needs no Docker engine."""

import json
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def read_compose(domain=""):
    path = f"{os.environ['PATH']}{os.pathsep}{ROOT / '.tools' / 'bin'}"
    program = shutil.which("docker-compose", path=path)
    assert program or shutil.which("docker"), "`make test` installs docker-compose for this test"
    command = [program] if program else ["docker", "compose"]
    done = subprocess.run(
        [*command, "--file", ROOT / "docker-compose.yml", "config", "--format", "json"],
        env=os.environ | {"DOMAIN": domain},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def workers_of(services):
    return {name: each for name, each in services.items() if "build" in each}
