"""The web application: its routes, and what holds for every answer."""

import asyncio
import logging
from collections.abc import AsyncIterator

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from .._protocol import STATUS_OF, Refusal
from .._table.table import Table
from .._table.thinking import run_bots
from . import limits
from .api import Api
from .browser import Browsers
from .links import Links

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_IN_OUR_WORDS = {
    404: Refusal("not_found", "There is nothing here. Use the whole link that the host gave you."),
    405: Refusal("wrong_method", "This address does not take that method."),
    413: Refusal("too_large", f"A request may have {limits.MESSAGE_BYTES} bytes at most."),
}
_UNREADABLE = Refusal("bad_request", "The request cannot be read.")


def make_runner(table: Table, links: Links, own_url: str) -> web.AppRunner:
    api = Api(table, links)
    browsers = Browsers(links, own_url)

    @web.middleware
    async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Refusal as refusal:
            return _refuse(request, refusal)
        except web.HTTPClientError as error:
            return _refuse(request, _IN_OUR_WORDS.get(error.status, _UNREADABLE))
        except (ConnectionError, web.RequestPayloadError):
            return _refuse(request, _UNREADABLE)
        except Exception as error:
            table.tell_host(f"A request failed: {type(error).__name__}: {error}")
            return web.json_response({"error": "failed", "reason": "The host ran into a fault."}, status=500)

    async def bots(_: web.Application) -> AsyncIterator[None]:
        playing = asyncio.create_task(run_bots(table))
        yield
        playing.cancel()

    async def close_sockets(_: web.Application) -> None:
        sockets = [*browsers.sockets, *api.sockets]
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in sockets))

    app = web.Application(middlewares=[refusals], client_max_size=limits.MESSAGE_BYTES)
    app.add_routes([*api.routes(), *browsers.routes()])
    app.cleanup_ctx.append(bots)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(close_sockets)
    # aiohttp's logs quote requests, and so would hold links.
    silent = logging.Logger("playmat", logging.CRITICAL + 1)
    return web.AppRunner(app, access_log=None, logger=silent, keepalive_timeout=75, shutdown_timeout=1)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def _refuse(request: web.Request, refusal: Refusal) -> web.Response:
    status = STATUS_OF[refusal.kind]
    headers = {"Retry-After": "1"} if refusal.kind == "too_many" else {}
    if request.headers.get("Accept", "").startswith("text/html"):  # a person, in a browser
        return web.Response(text=str(refusal), status=status, headers=headers)
    return web.json_response({"error": refusal.kind, "reason": str(refusal)}, status=status, headers=headers)
