"""The route by which a browser has its places kept, and gets them back."""

import asyncio
import base64
from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rebelote.server.codecs import read_as
from rebelote.server.limits import address_of
from rebelote.server.web.cookie import cookie_of, set_cookie
from rebelote.server.web.links import base_url, qr_code, reach_of
from rebelote.server.web.pages import page
from rebelote.server.web.requests import NOT_KEPT, counted_hub, read_json
from rebelote.server.web.security import check_origin

from .core.credentials import read_credential
from .core.protocol import MAX_SYNC_BYTES, Sync
from .live.syncing import sync


async def _sync(request: Request) -> Response:
    hub = counted_hub(request)
    check_origin(request)
    asked = read_as(await read_json(request, MAX_SYNC_BYTES), Sync, "me")
    shown = read_credential(cookie_of(request))
    cookie, answer = await sync(hub, address_of(request.client), shown, asked)
    if "link" in answer:
        url = answer["link"] = f"{base_url(request, hub.services.settings)}/me#{answer['link']}"
        answer["reach"] = reach_of(url)
        # Within the answer, since no request may name the link.
        picture = base64.b64encode(await asyncio.to_thread(qr_code, url)).decode()
        answer["qr"] = f"data:image/svg+xml;base64,{picture}"
    response = JSONResponse(answer, 200, NOT_KEPT)
    if cookie:
        set_cookie(request, response, str(cookie))
    return response


ROUTES: Final = [Route("/api/me", _sync, methods=["POST"]), Route("/me", page)]
