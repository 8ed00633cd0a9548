"""The web client's page and files. They are served whatever becomes of the store."""

import asyncio
import json
import mimetypes
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path
from typing import Final, NamedTuple

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Route

from rebelote.rules.variants import VARIANTS
from rebelote.server import ids
from rebelote.server.refusals import Refusal
from rebelote.server.table.core.history.shares import read_code
from rebelote.server.tournament.live.tournament_log import tournament_log
from rebelote.server.words import LANGUAGES, in_every_language, preview_of
from rebelote.server.worker.hub import Hub

from .cookie import has_cookie
from .links import base_url
from .policy import policy_of
from .requests import counted_hub

STATIC: Final = Path(__file__).parent.parent / "static"

_NAME_SECONDS: Final = 0.5
_BRIEFLY: Final = "public, max-age=3600"
_FILE_NAME: Final = re.compile(r"\w[\w.-]{0,100}", re.ASCII)
# The system's own table differs between machines, and on Windows may call scripts text.
_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_HOME: Final = ("Rebelote", in_every_language(lambda words: words.previews["home"]))
_NO_SCRIPT: Final = " ".join(
    f'<span lang="{tag}">{escape(words.needs_javascript)}</span>'
    for tag, words in LANGUAGES.items()
)


class _AnyText(PathConvertor):
    """Unlike `path`, this takes the line break that a pasted link may end in."""

    regex = r"[\s\S]*"


register_url_convertor("any", _AnyText())


class _Linked(NamedTuple):
    """What a link leads to."""

    letter: str
    subpage: re.Pattern[str]
    preview: tuple[str, str]
    name_of: Callable[[Hub, str], Awaitable[str]]


async def _table_name(hub: Hub, table_id: str) -> str:
    options = (await hub.archive.table(table_id)).setup.options
    return "" if options.locked else options.name


async def _tournament_name(hub: Hub, tournament_id: str) -> str:
    return (await tournament_log(hub.services.store, tournament_id).load()).state.name


_PAST: Final = re.compile(r"hands/\d{1,9}|history(/\d{1,9})?")
_LINKED: Final = (
    _Linked("t", _PAST, preview_of("table"), _table_name),
    _Linked(
        "c",
        re.compile(r"[a-z]{1,20}(/[a-z\d]{1,20}){0,3}"),
        preview_of("tournament"),
        _tournament_name,
    ),
)


def _page(
    request: Request, link_preview: tuple[str, str] | None = None, name: str = ""
) -> Response:
    try:
        page = (STATIC / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return PlainTextResponse("The web client is not built: run `make web`.", 500)
    services = request.state.hub.services
    page = page.replace("<body>", f'<body data-policy="{escape(json.dumps(policy_of(services)))}">')
    page = page.replace("<noscript>", f"<noscript>{_NO_SCRIPT}")
    if has_cookie(request):
        page = page.replace("<body ", "<body data-cookie ", 1)
    base = base_url(request, services.settings)
    title, description = link_preview or _HOME
    tags = {
        "og:type": "website",
        "og:site_name": "Rebelote",
        "og:title": name or title,
        "og:description": description,
        "og:image": f"{base}/preview.png",
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    preview = "".join(f'<meta property="{k}" content="{escape(v)}">' for k, v in tags.items())
    preview += '<meta name="twitter:card" content="summary_large_image">'
    headers = {"cache-control": "no-cache"} | ({"x-robots-tag": "noindex"} if link_preview else {})
    if name:
        page = page.replace("<title>", f"<title>{escape(name)} · ", 1)
    return HTMLResponse(page.replace("<!--preview-->", preview), headers=headers)


async def _linked_page(linked: _Linked, request: Request) -> Response:
    """A link that was retyped, or pasted with its sentence's punctuation, still opens."""
    typed = request.path_params["typed"]
    code, _, rest = typed.partition("/")
    link_id = ids.read_table_id(code)
    subpage = linked.subpage.match(rest.lower())
    clean = f"/{linked.letter}/{link_id}" + (f"/{subpage[0]}" if subpage else "")
    if link_id and request.scope["path"] != clean:
        return RedirectResponse(clean, 302)
    name = await _name(request, linked, link_id) if link_id else ""
    return await asyncio.to_thread(_page, request, linked.preview, name)


def _shared_page(request: Request) -> Response:
    """As forgiving as `_linked_page`. Its preview tells nothing of the table."""
    typed, _, rest = request.path_params["typed"].partition("/")
    if code := read_code(typed):
        subpage = _PAST.match(rest.lower())
        clean = f"/s/{code.text}/{subpage[0] if subpage else code.shown.page}"
        if request.scope["path"] != clean:
            return RedirectResponse(clean, 302)
    return _page(request, preview_of("share"))


async def _name(request: Request, linked: _Linked, link_id: str) -> str:
    """Empty if it has none, or if it cannot be had at once: the page matters more."""
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_NAME_SECONDS):
            return await linked.name_of(counted_hub(request), link_id)
    return ""


def _manifest(_: Request) -> Response:
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    manifest["description"] = in_every_language(lambda words: words.description)
    return JSONResponse(manifest, 200, {"cache-control": _BRIEFLY}, "application/manifest+json")


def _asset(request: Request) -> Response:
    return _file(request, STATIC / "assets", "public, max-age=31536000, immutable")


def _public_file(request: Request) -> Response:
    return _file(request, STATIC, _BRIEFLY)


def _file(request: Request, folder: Path, caching: str) -> Response:
    name = request.path_params["name"]
    if not _FILE_NAME.fullmatch(name) or not (path := folder / name).is_file():
        return PlainTextResponse("Not Found", 404)
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0]
    headers = {"cache-control": caching, "vary": "accept-encoding"}
    accepted = re.split(r"\s*,\s*", request.headers.get("accept-encoding", ""))
    for encoding, ending in (("br", ".br"), ("gzip", ".gz")):
        if encoding in accepted and (packed := folder / (name + ending)).is_file():
            return FileResponse(packed, 200, headers | {"content-encoding": encoding}, media_type)
    return FileResponse(path, 200, headers, media_type)


ROUTES: Final = [
    Route("/", _page),
    Route("/rules", _page),
    Route("/learn", _page),
    *(Route(f"/{guide}/{game}", _page) for guide in ("rules", "learn") for game in VARIANTS),
    Route("/organise", _page),
    Route("/privacy", _page),
    Route("/me", _page),
    Route("/index.html", _page),
    *(
        Route(f"/{letter}/{{typed:any}}", partial(_linked_page, linked))
        for linked in _LINKED
        for letter in (linked.letter, linked.letter.upper())
    ),
    *(Route(f"/{letter}/{{typed:any}}", _shared_page) for letter in "sS"),
    Route("/manifest.webmanifest", _manifest),
    Route("/assets/{name}", _asset),
    Route("/{name}", _public_file),
]
