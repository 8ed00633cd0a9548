"""What whoever runs this server has chosen: who may create, and what the page is told."""

import hashlib
import hmac
import unicodedata
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rebelote.server.core.protocol import Policy
from rebelote.server.limits import address_of
from rebelote.server.refusals import Refusal
from rebelote.server.worker.hub import Hub
from rebelote.server.worker.services import Services

from .requests import NOT_KEPT, counted_hub, read_json
from .security import check_origin


async def read_creation(request: Request) -> dict[str, Any]:
    """The body of a request for a new table or tournament, from someone who may ask for one."""
    hub = counted_hub(request)
    check_origin(request)
    body = await read_json(request)
    _check_password(hub, address_of(request.client), body.pop("password", None))
    return body


def policy_of(services: Services) -> Policy:
    """All but the notice, which may be long."""
    settings, lives = services.settings, services.store.lives
    return {
        "days": lives.days,
        "lasting_days": lives.lasting_days,
        "public_list": settings.public_list,
        "password": settings.create_password is not None,
    }


def _check_password(hub: Hub, address: str, given: object) -> None:
    password = hub.services.settings.create_password
    if password is None:
        return
    if given is None or given == "":
        message = "this server asks for a `password` to create a table or a tournament"
        raise Refusal("not_allowed", message, "password")
    if not isinstance(given, str):
        raise Refusal("bad_message", "`password` must be a string")
    # Spent before comparing, or the right guess would stand out among the refused ones.
    hub.gate.guesses.spend(address)
    if not hmac.compare_digest(_digest(given), _digest(password)):
        raise Refusal("not_allowed", "that is not this server's password", "password")
    hub.gate.guesses.refund(address)


def _digest(password: str) -> bytes:
    """Of one length, and the same however a keyboard spells an accent or adds a space."""
    return hashlib.sha256(unicodedata.normalize("NFKC", password).strip().encode()).digest()


async def _policy(request: Request) -> Response:
    services = counted_hub(request).services
    policy = policy_of(services)
    if notice := services.settings.legal_notice:
        policy["notice"] = notice
    return JSONResponse(policy, 200, NOT_KEPT)


ROUTES: Final = [Route("/api/server", _policy)]
