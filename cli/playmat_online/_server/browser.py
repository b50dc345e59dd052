"""The screens in a browser. Each tab has a process that joins as any guest does, and so knows only its own seat."""

import asyncio
import os
import sys
from collections import Counter
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from .._protocol import Refusal
from .._table.ledger import WATCH
from . import limits
from .api import new_socket
from .links import Links

_PAGE = Path(__file__).with_name("page")
_TEXTUAL = Path(str(files("textual_serve"))) / "static"
_FILES = {
    "page.css": _PAGE / "page.css",
    "page.js": _PAGE / "page.js",
    "textual.js": _TEXTUAL / "js" / "textual.js",
    "xterm.css": _TEXTUAL / "css" / "xterm.css",
    "mono.ttf": _TEXTUAL / "fonts" / "RobotoMono-VariableFont_wght.ttf",
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
_KEY_BYTES_PER_REQUEST = 32

# page.js knows these.
_LEFT = 4000
_REFUSED = 4001


class _Screens(AppService):
    """textual-serve's bridge to one process, which is started without a shell and with its link kept out of `ps`."""

    def __init__(self, link: str, socket: web.WebSocketResponse) -> None:
        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=self._ignore_exit,
            download_manager=DownloadManager(),
        )
        self._link = link

    async def _ignore_exit(self) -> None:
        """The end of the process is waited for instead, as its status says why it ended."""

    async def _open_app_process(self, width: int = 80, height: int = 24) -> asyncio.subprocess.Process:
        environment = self._build_environment(width, height) | {"PLAYMAT_LINK": self._link}
        environment.pop("NO_COLOR", None)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "playmat_tui._online"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            env=environment,
            start_new_session=os.name == "posix",
        )
        process.stderr = asyncio.StreamReader()  # The bridge would print a traceback, with the link in its locals.
        self._process = process
        self._stdin = process.stdin
        return process

    async def ended(self) -> int:
        assert self._process is not None
        return await self._process.wait()

    async def kill(self) -> None:
        """The process holds nothing that could be lost."""
        if self._process and self._task:
            with suppress(ProcessLookupError):
                self._process.kill()
            self._task.cancel()
            await asyncio.wait([self._task])
            assert self._process.stdout is not None
            await self._process.stdout.read()  # A pipe with something left in it is never closed.
            await self._process.wait()


class Browsers:
    """`address` is where the host is reached from its own computer."""

    def __init__(self, links: Links, address: str) -> None:
        self._links = links
        self._address = address
        self._tabs: Counter[str] = Counter()
        self.sockets: set[web.WebSocketResponse] = set()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/t/{token}", self._get_page),
            web.get("/t/{token}/", self._drop_slash),
            web.get("/t/{token}/screen", self._serve_screens),
            web.get("/static/{name}", self._get_file),
        ]

    async def _get_page(self, request: web.Request) -> web.Response:
        self._links.admit(request)
        return web.Response(body=(_PAGE / "index.html").read_bytes(), content_type="text/html", charset="utf-8")

    async def _drop_slash(self, request: web.Request) -> web.Response:
        self._links.admit(request)
        return web.Response(status=308, headers={"Location": f"../{request.match_info['token']}"})

    async def _get_file(self, request: web.Request) -> web.FileResponse:
        path = _FILES.get(request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": "no-cache"})

    async def _serve_screens(self, request: web.Request) -> web.WebSocketResponse:
        name = self._links.admit(request, limits.REQUESTS_PER_TAB)
        socket = new_socket(request, compress=True)
        await socket.prepare(request)
        most = limits.ONLOOKERS_TABS if name == WATCH else limits.TABS_PER_SEAT
        if self._tabs[name] >= most:
            # A page cannot read why a handshake was refused, but it can read this.
            await socket.close(code=_REFUSED, message=f"This link is open in {most} tabs. Close one.".encode())
            return socket
        screens = _Screens(f"{self._address}/t/{request.match_info['token']}", socket)
        self._tabs[name] += 1
        self.sockets.add(socket)
        try:
            query = request.query
            await screens.start(_within(limits.COLUMNS, query.get("width")), _within(limits.ROWS, query.get("height")))
            closing = asyncio.create_task(_close_at_the_end(screens, socket))
            await _pass_on_input(socket, screens)
            closing.cancel()
        finally:
            self._tabs[name] -= 1
            self.sockets.remove(socket)
            await screens.kill()
        return socket


async def _close_at_the_end(screens: _Screens, socket: web.WebSocketResponse) -> None:
    if await screens.ended() == 0:
        await socket.close(code=_LEFT, message=b"You have left the table.")
    else:
        await socket.close(code=_REFUSED, message=b"The connection to the table has ended.")


async def _pass_on_input(socket: web.WebSocketResponse, screens: _Screens) -> None:
    allowance = limits.Allowance()
    async for message in socket:
        if message.type != WSMsgType.TEXT:
            break
        try:
            allowance.spend(max(1, len(message.data) / _KEY_BYTES_PER_REQUEST))
            sent = message.json()
        except (Refusal, ValueError, RecursionError):
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            break
        match sent:
            case ["stdin", str(keys)]:
                await screens.send_bytes(keys.encode(errors="replace"))
            case ["resize", {"width": width, "height": height}]:
                await screens.set_terminal_size(_within(limits.COLUMNS, width), _within(limits.ROWS, height))
            case ["focus"]:
                await screens.focus()
            case ["blur"]:
                await screens.blur()


def _within(sizes: range, wanted: object) -> int:
    text = str(wanted)
    size = int(text) if text.isdecimal() and len(text) < 10 else 0
    return max(sizes[0], min(size, sizes[-1]))
