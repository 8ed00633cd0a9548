"""`rebelote serve`: run the hub."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec.structs import replace

from .policy import checked_password, read_notice
from .printing import fail
from .store_flags import option, with_store_flags

if TYPE_CHECKING:
    from rebelote.server.settings import Settings


@with_store_flags
def serve(
    store: "Settings",
    host: Annotated[str, option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("port", "The port; 0 takes a free one.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, option("lan", "Let other devices on this network join.")] = False,
    public_url: Annotated[
        str | None, option("public-url", "The address in shared links, behind a proxy or tunnel.")
    ] = None,
    workers: Annotated[
        int, option("workers", "Processes; more than one needs Redis.", "WEB_CONCURRENCY", min=1)
    ] = 1,
    trust_proxy: Annotated[
        str | None,
        option("trust-proxy", "Believe X-Forwarded headers from these addresses or networks."),
    ] = None,
    no_public_list: Annotated[
        bool, option("no-public-list", "Show no tables on the home page.")
    ] = False,
    create_password: Annotated[
        str | None, option("create-password", "Ask for this to create a table or a tournament.")
    ] = None,
    legal_notice: Annotated[
        Path | None, option("legal-notice", "A text file of yours, to show at /privacy.")
    ] = None,
    no_rate_limits: Annotated[bool, option("no-rate-limits", "For benchmarks.")] = False,
) -> None:
    """Serve the game."""
    from rebelote.server import serving
    from rebelote.server.limits import NO_RATE_LIMITS, Limits
    from rebelote.server.startup import StartupError

    settings = replace(
        store,
        host="0.0.0.0" if lan and host in ("127.0.0.1", "localhost") else host.strip("[]"),
        port=port,
        lan=lan,
        public_url=_site(public_url) if public_url else None,
        workers=workers,
        trusted_proxies=trust_proxy,
        public_list=not no_public_list,
        create_password=None if create_password is None else checked_password(create_password),
        legal_notice=read_notice(legal_notice) if legal_notice else "",
        limits=NO_RATE_LIMITS if no_rate_limits else Limits(),
    )
    try:
        serving.serve(settings, _announce)
    except StartupError as error:
        fail(str(error))


def _site(typed: str) -> str:
    """A public URL as browsers write its origin."""
    url = typed.strip().rstrip("/").lower()
    if "://" not in url:
        url = f"https://{url}"
    if not re.fullmatch(r"https?://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d+)?", url):
        fail(f"--public-url must look like https://belote.example.org, with no path: {typed!r}")
    return url.removesuffix(":443" if url.startswith("https") else ":80")


def _announce(settings: "Settings") -> None:
    import segno

    from rebelote.server.network import EVERY_INTERFACE, in_container
    from rebelote.server.web.links import reach_of

    is_everywhere = settings.host in EVERY_INTERFACE
    host = "localhost" if is_everywhere else settings.host
    here = f"http://[{host}]:{settings.port}" if ":" in host else f"http://{host}:{settings.port}"
    shared = settings.public_url or settings.lan_url or here
    print(f"Rebelote is at {here}")
    if shared == here and is_everywhere and in_container():
        print("That is inside a container. Links use the address you open it at, or --public-url.")
    elif reach_of(shared) == "local":
        mend = "Join a network" if is_everywhere else "Start with --lan"
        print(f"Only this computer can open it. {mend} or use --public-url to let friends in.")
    else:
        who = "Friends on this network" if reach_of(shared) == "lan" else "Friends"
        print(f"{who} can open {shared}")
        if "utf" in sys.stdout.encoding.lower():
            segno.make_qr(shared).terminal(compact=True, border=2)
    sys.stdout.flush()
