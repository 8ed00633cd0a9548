"""The address to give to friends, and who can open it."""

import io
import ipaddress
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

import segno
from starlette.requests import HTTPConnection

from rebelote.server.settings import Settings

from .security import host_of, without_default_port

Reach: TypeAlias = Literal["public", "lan", "local"]

_LAN_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal")


def base_url(request: HTTPConnection, settings: Settings) -> str:
    """The public URL; else the one in use; but rather the LAN's than `localhost`."""
    if settings.public_url:
        return settings.public_url
    host = host_of(request) or f"localhost:{settings.port}"
    scheme = _scheme(request, host)
    url = f"{scheme}://{without_default_port(host, scheme)}"
    if settings.lan_url and reach_of(url) == "local" and not _is_port_forwarded(request):
        return settings.lan_url
    return url


def _scheme(request: HTTPConnection, host: str) -> str:
    # Through a tunnel that is not a trusted proxy, only the page knows that it is on HTTPS.
    on_https = request.headers.get("referer", "").startswith(f"https://{host}/")
    return "https" if on_https or host.endswith(":443") else str(request.scope["scheme"])


def _is_port_forwarded(request: HTTPConnection) -> bool:
    """Whether a request for `localhost` came from outside, as into a container or a VM."""
    address, _ = request.scope.get("server") or ("127.0.0.1", 0)
    return not ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback


def reach_of(url: str) -> Reach:
    try:
        name = urlsplit(url).hostname or ""
    except ValueError:
        return "local"
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "local"
        return "lan" if "." not in name or name.endswith(_LAN_ENDINGS) else "public"
    if address.is_loopback or address.is_unspecified:
        return "local"
    return "public" if address.is_global else "lan"


def qr_code(link: str) -> bytes:
    """As SVG. It is slow enough to be drawn in a thread."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
