"""The web client as it was built for this server."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).parent / "static"


@cache
def page_build() -> str:
    """It changes with any script, style or phrase, since the page names each by its hash."""
    page = STATIC / "index.html"
    return sha256(page.read_bytes()).hexdigest()[:12] if page.exists() else ""
