"""The Lua scripts of this folder, each under its file's name."""

import hashlib
from pathlib import Path
from typing import Final

SOURCES: Final = {file.stem: file.read_bytes() for file in Path(__file__).parent.glob("*.lua")}
SHAS: Final = {
    name: hashlib.sha1(source, usedforsecurity=False).hexdigest()
    for name, source in SOURCES.items()
}
"""The names by which Redis knows them."""
