"""The Lua scripts of this folder."""

import hashlib
from importlib.resources import files
from typing import NamedTuple


class Script(NamedTuple):
    """One of them, and the name by which Redis knows it."""

    source: bytes
    sha: str

    @classmethod
    def named(cls, name: str) -> "Script":
        source = (files(__package__) / f"{name}.lua").read_bytes()
        return cls(source, hashlib.sha1(source, usedforsecurity=False).hexdigest())
