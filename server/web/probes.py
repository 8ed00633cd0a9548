"""What an operator's tools ask: health and metrics."""

import asyncio
from typing import Final

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from rebelote.server import metrics
from rebelote.server.worker.hub import Hub


async def _alive(_request: Request) -> Response:
    return PlainTextResponse("ok\n")


async def _ready(request: Request) -> Response:
    hub: Hub = request.state.hub
    await hub.services.store.heartbeat()
    if hub.services.store.damaged:
        return PlainTextResponse("the database is damaged: restore a backup\n", 503)
    return PlainTextResponse("ok\n")


async def _metrics(request: Request) -> Response:
    # Whatever came through a proxy or a tunnel came from the public.
    if "x-forwarded-for" in request.headers or "forwarded" in request.headers:
        return PlainTextResponse("Not Found", 404)
    metrics.tasks.set(len(asyncio.all_tasks()))
    text = await asyncio.to_thread(metrics.exposition)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


ROUTES: Final = [Route("/healthz", _alive), Route("/readyz", _ready), Route("/metrics", _metrics)]
