"""The Starlette application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.types import ASGIApp

from .admin.daily_backups import backing_up_daily
from .admin.order_inbox import taking_orders
from .admin.orphans import dropping_orphans
from .person import routes as me
from .refusals import Refusal
from .settings import Settings
from .table.routes import history as archive
from .table.routes import lessons, tables
from .tournament.routes import tournaments
from .web import pages, policy, probes, sockets
from .web.requests import refused
from .web.security import SecurityHeaders
from .worker.hub import Hub, running_hub


def create_app(settings: Settings) -> ASGIApp:
    """One worker's application. It runs on uvicorn with `Wire` as the WebSocket protocol."""

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[dict[str, Hub]]:
        async with (
            running_hub(settings) as hub,
            taking_orders(hub.services),
            dropping_orphans(hub),
            backing_up_daily(hub.services),
        ):
            yield {"hub": hub}

    parts = sockets, tables, archive, tournaments, me, lessons, policy, probes, pages
    routes = [route for part in parts for route in part.ROUTES]
    app = Starlette(routes=routes, exception_handlers={Refusal: refused}, lifespan=lifespan)
    return SecurityHeaders(app)
