"""Talks to a host, and keeps the latest state that it has pushed."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
from yarl import URL

from playmat import IllegalMove, LogLine, MoveError, PlaymatError, Question, SetupError, UnreadableMove
from playmat.session import Status, from_json
from playmat.view import View

from .._protocol import HEARTBEAT_SECONDS, PROTOCOL, Room, read_room

_PATIENCE = aiohttp.ClientTimeout(total=None, connect=10, sock_read=30)
_ECHO_SECONDS = 5
_RETRY_SECONDS = 1
_LARGEST_STATE = 32_000_000
_NO_LOG = {"since": "999999999"}
_NETWORK_ERRORS = (aiohttp.ClientError, OSError)


class Unreachable(PlaymatError):
    """The host gave no answer, though it may later."""


@dataclass(frozen=True, slots=True)
class State:
    version: int
    seat: str | None
    moves: list[str]
    question: Question | None
    status: Status
    view: View
    scores: dict[str, dict[str, int]]
    log: list[LogLine]
    news_from: int
    can_undo: bool
    room: Room


def _read_state(text: str, earlier_log: list[LogLine]) -> State:
    try:
        data = json.loads(text)
        if data["protocol"] != PROTOCOL:
            raise PlaymatError("The host runs a Playmat that this one cannot talk to. Open the link in a browser.")
        return State(
            version=data["version"],
            seat=data["seat"],
            moves=data["moves"],
            question=from_json(Question | None, data["question"]),
            status=from_json(Status, data["status"]),
            view=from_json(View, data["view"]),
            scores=data["scores"],
            log=earlier_log[: data["log_from"]] + from_json(list[LogLine], data["log"]),
            news_from=data["news_from"],
            can_undo=data["can_undo"],
            room=read_room(data["room"]),
        )
    except (KeyError, TypeError, ValueError):
        raise PlaymatError("This Playmat cannot read what the host sends. Open the link in a browser.") from None


def read_link(text: str) -> URL:
    """Takes a link as it comes out of a chat or a mail: with spaces, brackets or a full stop around it."""
    with suppress(ValueError):
        url = URL(text.strip().lstrip("<\"'").rstrip(">\"'./"))
        if url.scheme in ("http", "https") and url.host and url.parent.name == "t":
            return url.with_query(None).with_fragment(None)
    raise SetupError("That is no link to a table. One looks like http://HOST:PORT/t/SECRET, and the host has yours.")


class Connection:
    """Use it on one event loop. No message of its own quotes the link.

    `trouble` says why the host is out of reach just now, and `ended` why it will stay so.
    """

    latest: State

    def __init__(self, link: URL, *, compact: bool) -> None:
        self.trouble = ""
        self.ended = ""
        self.on_change: Callable[[], object] = lambda: None
        self._link = link
        self._query = {"compact": "1"} if compact else {}
        self._pushed = asyncio.Condition()
        self._http = aiohttp.ClientSession(timeout=_PATIENCE)
        self._following: asyncio.Task[None] | None = None

    async def open(self) -> None:
        socket = await self._connect()
        self._following = asyncio.create_task(self._follow(socket))

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await self._http.close()

    async def request(self, method: str, route: str, body: object = None) -> Any:
        query = self._query | _NO_LOG
        try:
            async with self._http.request(method, self._link / route, json=body, params=query) as response:
                answer = await response.json()
        except (*_NETWORK_ERRORS, ValueError) as error:
            raise self._unreachable(error) from None
        if not response.ok:
            raise _error_for(answer)
        return answer

    async def change(self, route: str, body: object) -> None:
        """Asks for a change, and waits until it has been pushed."""
        answer = await self.request("POST", route, body)
        with suppress(TimeoutError):
            async with asyncio.timeout(_ECHO_SECONDS), self._pushed:
                await self._pushed.wait_for(lambda: self.latest.version >= answer["version"])

    async def _connect(self) -> aiohttp.ClientWebSocketResponse:
        try:
            socket = await self._http.ws_connect(
                self._link / "ws", params=self._query, heartbeat=HEARTBEAT_SECONDS, max_msg_size=_LARGEST_STATE
            )
            await self._take(await socket.receive_str(timeout=_PATIENCE.sock_read), [])
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 404:
                raise PlaymatError(
                    "This link opens no seat. It may be cut short, or the host has renewed it."
                ) from None
            if error.status == 429:
                raise Unreachable("This link is open too many times. Close one of them.") from None
            raise Unreachable(f"{self._link.host} answers with status {error.status}, and not as a table.") from None
        except (*_NETWORK_ERRORS, aiohttp.WSMessageTypeError) as error:
            raise self._unreachable(error) from None
        return socket

    async def _take(self, text: str, earlier_log: list[LogLine]) -> None:
        self.latest = _read_state(text, earlier_log)
        self.trouble = ""
        async with self._pushed:
            self._pushed.notify_all()
        self.on_change()

    async def _follow(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        try:
            while True:
                async for message in socket:
                    if message.type == aiohttp.WSMsgType.TEXT:
                        await self._take(message.data, self.latest.log)
                self.trouble = "The host cannot be reached. Trying again…"
                self.on_change()
                socket = await self._reconnect()
        except PlaymatError as error:
            self.ended = str(error)
            self.on_change()

    async def _reconnect(self) -> aiohttp.ClientWebSocketResponse:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(Unreachable):
                return await self._connect()

    def _unreachable(self, error: Exception) -> Unreachable:
        place = self._link.origin()
        if isinstance(error, aiohttp.ClientSSLError):
            return Unreachable(f"No secure connection to {place} can be made: its certificate or its TLS is at fault.")
        return Unreachable(f"No table answers at {place}. Is the host running, and can this computer reach it?")


def _error_for(answer: Any) -> PlaymatError:
    match answer:
        case {"error": "illegal", "reason": str(text)}:
            reason, found, legal = text.partition(". Legal now: ")
            return IllegalMove(reason.removesuffix("."), f"Legal now: {legal}" if found else "")
        case {"error": "unreadable", "reason": str(text)}:
            return UnreadableMove(text)
        case {"error": "not_now", "reason": str(text)}:
            return MoveError(text)
        case {"reason": str(text)}:
            return PlaymatError(text)
    return PlaymatError("The host refused, and did not say why.")
