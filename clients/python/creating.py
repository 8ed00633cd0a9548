"""Creating a table, which is the one thing done over HTTP."""

import asyncio
import json
import urllib.error
import urllib.request
from typing import NamedTuple

from .errors import refusal_from


class NewTable(NamedTuple):
    """A table just created; `token` is the host's."""

    id: str
    url: str
    token: str


async def create_table(server: str, *, password: str | None = None, **options: object) -> NewTable:
    """Create a table at a server such as `http://localhost:8000`, which may want a password."""
    body = json.dumps({"options": options, "password": password}).encode()
    url = f"{server.rstrip('/')}/api/tables"
    request = urllib.request.Request(url, body, {"content-type": "application/json"})

    def post() -> NewTable:
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                created = json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                if error.headers.get_content_type() != "application/json":
                    raise
                refusal = json.load(error)["error"]
            raise refusal_from(refusal) from None
        return NewTable(created["id"], created["url"], created["token"])

    return await asyncio.to_thread(post)
