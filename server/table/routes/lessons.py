"""The JSON routes of the guided hand and the guided auctions."""

from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rebelote.server.refusals import Refusal
from rebelote.server.table.core.lesson import auctions, lesson


async def _lesson(_request: Request) -> Response:
    return JSONResponse(lesson())


async def _auctions(request: Request) -> Response:
    game = request.path_params["game"]
    if game not in ("contree", "coinche"):
        raise Refusal("not_found", "there are guided auctions for contree and coinche")
    return JSONResponse({"auctions": auctions(game)})


ROUTES: Final = [
    Route("/api/lesson", _lesson),
    Route("/api/lesson/{game}", _auctions),
]
